package sudoku.adapters.format.internal.documents;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Rules;

/** The rules that one document states as data, turned into clues by the tables of kinds. For one thread at a time. */
final class StatedRules implements GridKinds.Puzzle {
    /** Clues take memory before their cost can be counted. A 25×25 grid with a dot on every edge has 1,200. */
    private static final int MOST_CLUES = 4000;

    /** They are defined by the boxes. */
    private static final List<String> NEED_BOXES = List.of("regionsumline", "boxindexer", "disjointgroups");

    private final Rules grid;
    private final Map<String, List<Mark.Listed>> marks = new LinkedHashMap<>();
    private final Map<String, Set<Cell>> markedCells = new HashMap<>();
    private final List<Clue> clues = new ArrayList<>();
    private final Map<String, Sign> signs = new LinkedHashMap<>();

    StatedRules(Squares squares, Map<String, JsonNode> used, List<String> negatives) {
        this.grid = squares.rules();
        if (!squares.areAllInRegions()) {
            NEED_BOXES.stream().filter(used::containsKey).findFirst().ifPresent(key -> {
                throw new UnreadablePuzzleException(quote(key) + " needs every cell to be in a region");
            });
        }
        used.forEach((key, list) -> {
            if (ClueKinds.LISTED.containsKey(key)) {
                marks.put(key, marksIn(key, list));
            }
        });
        marks.put(ClueKinds.PENCIL_MARKS, squares.pencilMarks());
        marks().forEach(this::add);
        used.forEach((key, value) -> {
            GridKinds.Kind kind = GridKinds.FLAGS.get(key);
            if (kind != null && Mapping.as(boolean.class, value, quote(key))) {
                clues.addAll(kind.cluesOf(this));
            }
        });
        for (String negative : new LinkedHashSet<>(negatives)) {
            clues.addAll(GridKinds.NEGATIVES
                    .getOrDefault(negative, none -> List.of())
                    .cluesOf(this));
        }
    }

    private static List<Mark.Listed> marksIn(String key, JsonNode list) {
        if (!list.isArray()) {
            throw new UnreadablePuzzleException(quote(key) + " must be a list of clues");
        }
        List<Mark.Listed> listed = new ArrayList<>();
        for (int index = 1; index <= list.size(); index++) {
            listed.add(new Mark.Listed(key, index, Mapping.as(Mark.class, list.get(index - 1), key + " " + index)));
        }
        return listed;
    }

    private void add(Mark.Listed listed) {
        try {
            StatedClue stated = read(listed);
            ClueKinds.of(listed.rule()).cluesOf(stated).forEach(clue -> {
                if (clues.size() == MOST_CLUES) {
                    throw new IllegalArgumentException("more than " + MOST_CLUES + " clues are too costly to prepare");
                }
                clues.add(clue.numbered(listed.index()));
            });
        } catch (IllegalArgumentException misshapen) {
            throw new UnreadablePuzzleException(listed.rule() + " " + listed.index() + ": " + misshapen.getMessage());
        }
    }

    private StatedClue read(Mark.Listed listed) {
        String key = listed.rule();
        return new StatedClue(
                grid,
                listed.mark(),
                markedCells.computeIfAbsent(key, this::cellsMarkedBy),
                fault -> signs.putIfAbsent(key, new Sign(key, "a clue (" + key + " " + listed.index() + ") " + fault)));
    }

    private Set<Cell> cellsMarkedBy(String key) {
        return marks.getOrDefault(key, List.of()).stream()
                .map(listed -> listed.mark().cell())
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    @Override
    public Rules grid() {
        return grid;
    }

    @Override
    public List<StatedClue> under(String... keys) {
        List<StatedClue> stated = new ArrayList<>();
        for (String key : keys) {
            marks.getOrDefault(key, List.of()).forEach(listed -> stated.add(read(listed)));
        }
        return stated;
    }

    List<Clue> clues() {
        return List.copyOf(clues);
    }

    List<Mark.Listed> marks() {
        return marks.values().stream().flatMap(List::stream).toList();
    }

    /** For each key, the first clue that is drawn for some other rule than its own. */
    List<Sign> signs() {
        return List.copyOf(signs.values());
    }
}
