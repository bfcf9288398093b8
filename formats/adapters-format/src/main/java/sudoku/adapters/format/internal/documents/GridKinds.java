package sudoku.adapters.format.internal.documents;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Rules;
import sudoku.domain.variants.GridClues;

/** The rules of the whole grid that a document can switch on, and the domain's clues for each. Thread-safe. */
public final class GridKinds {
    /**
     * What such a rule needs to know of a puzzle.
     *
     * @param marks the clues under a key, for a rule that holds wherever they are not
     */
    record Puzzle(Rules grid, Function<String, List<StatedClue>> marks) {
        Stream<StatedClue> under(String... keys) {
            return Stream.of(keys).flatMap(key -> marks.apply(key).stream());
        }
    }

    interface Kind {
        List<Clue> cluesOf(Puzzle stated);
    }

    private static final Map<String, Kind> KINDS = Map.of(
            "diagonal+", stated -> GridClues.positiveDiagonal(stated.grid()),
            "diagonal-", stated -> GridClues.negativeDiagonal(stated.grid()),
            "antiknight", stated -> GridClues.antiKnight(stated.grid()),
            "antiking", stated -> GridClues.antiKing(stated.grid()),
            "disjointgroups", stated -> GridClues.disjointGroups(stated.grid()),
            "nonconsecutive", stated -> GridClues.nonconsecutive(stated.grid(), dots(stated)),
            "negative:ratio", stated -> GridClues.negativeRatio(stated.grid(), dots(stated), ratios(stated)),
            "negative:xv", stated -> GridClues.negativeXv(stated.grid(), pairs(stated.under("xv"))));

    private GridKinds() {}

    /** Whether reports call such a rule so. */
    public static boolean has(String rule) {
        return KINDS.containsKey(rule);
    }

    static Kind of(String rule) {
        return requireNonNull(KINDS.get(rule));
    }

    private static List<List<Cell>> dots(Puzzle stated) {
        return pairs(stated.under("difference", "ratio"));
    }

    private static List<List<Cell>> pairs(Stream<StatedClue> marks) {
        return marks.map(StatedClue::pair).toList();
    }

    private static Set<Integer> ratios(Puzzle stated) {
        return stated.under("ratio").flatMap(dot -> dot.numberOr(2).stream()).collect(Collectors.toSet());
    }
}
