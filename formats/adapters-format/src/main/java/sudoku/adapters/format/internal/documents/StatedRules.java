package sudoku.adapters.format.internal.documents;

import static sudoku.adapters.format.internal.words.Wording.quote;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.application.signs.Sign;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Rules;
import sudoku.domain.Unit;

/** The rules that one document states as data, turned into clues by the tables of kinds. For one thread at a time. */
public final class StatedRules {
    /** Clues take memory before their cost can be counted. A 25×25 grid with a dot on every edge has 1,200. */
    public static final int MOST_CLUES = 4000;

    /** They are defined by the boxes. */
    private static final List<String> NEED_BOXES = List.of("regionsumline", "boxindexer", "disjointgroups");

    private final Rules grid;
    private final Map<String, List<Mark.Listed>> marks = new LinkedHashMap<>();
    private final Map<String, Set<Cell>> markedCells = new HashMap<>();
    private final List<Clue> clues = new ArrayList<>();
    private final Map<String, Sign> signs = new LinkedHashMap<>();

    /**
     * Throws {@link UnreadablePuzzleException} for a clue of the wrong shape, or off the grid.
     *
     * @param listed the marks, under keys that {@link ClueKinds} has
     * @param wholeGrid the rules that are switched on, by names that {@link GridKinds} has
     */
    public StatedRules(Rules grid, List<Mark.Listed> listed, Collection<String> wholeGrid) {
        this.grid = grid;
        for (Mark.Listed mark : listed) {
            marks.computeIfAbsent(mark.rule(), key -> new ArrayList<>()).add(mark);
        }
        for (String key : NEED_BOXES) {
            if ((marks.containsKey(key) || wholeGrid.contains(key)) && !hasBoxes(grid)) {
                throw new UnreadablePuzzleException(quote(key) + " needs every cell to be in a region");
            }
        }
        listed.forEach(this::add);
        for (String rule : wholeGrid) {
            clues.addAll(GridKinds.of(rule).cluesOf(new GridKinds.Puzzle(grid, this::under)));
        }
    }

    private static boolean hasBoxes(Rules grid) {
        return grid.units().stream().anyMatch(unit -> unit.kind().equals(Unit.BOX));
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

    private List<StatedClue> under(String key) {
        return marks.getOrDefault(key, List.of()).stream().map(this::read).toList();
    }

    public List<Clue> clues() {
        return List.copyOf(clues);
    }

    /** For each key, the first clue that is drawn for some other rule than its own. */
    public List<Sign> signs() {
        return List.copyOf(signs.values());
    }
}
