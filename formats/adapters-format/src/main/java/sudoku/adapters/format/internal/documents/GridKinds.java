package sudoku.adapters.format.internal.documents;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Rules;
import sudoku.domain.variants.GridClues;

/** The rules of the whole grid that a document can switch on, and the domain's clues that each of them means. */
final class GridKinds {
    /** What such a rule needs to know of a puzzle. */
    interface Puzzle {
        Rules grid();

        /** The clues under some keys, for a rule that holds wherever they are not. */
        List<StatedClue> under(String... keys);
    }

    interface Kind {
        List<Clue> cluesOf(Puzzle stated);
    }

    /** Keys that are true. */
    static final Map<String, Kind> FLAGS = Map.of(
            "diagonal+", stated -> GridClues.positiveDiagonal(stated.grid()),
            "diagonal-", stated -> GridClues.negativeDiagonal(stated.grid()),
            "antiknight", stated -> GridClues.antiKnight(stated.grid()),
            "antiking", stated -> GridClues.antiKing(stated.grid()),
            "disjointgroups", stated -> GridClues.disjointGroups(stated.grid()),
            "nonconsecutive", stated -> GridClues.nonconsecutive(stated.grid(), dots(stated)));

    /** Members of the list {@code negative}. */
    static final Map<String, Kind> NEGATIVES = Map.of(
            "ratio", stated -> GridClues.negativeRatio(stated.grid(), dots(stated), ratios(stated)),
            "xv", stated -> GridClues.negativeXv(stated.grid(), pairs(stated.under("xv"))));

    private GridKinds() {}

    private static List<List<Cell>> dots(Puzzle stated) {
        return pairs(stated.under("difference", "ratio"));
    }

    private static List<List<Cell>> pairs(List<StatedClue> marks) {
        return marks.stream().map(StatedClue::pair).toList();
    }

    private static Set<Integer> ratios(Puzzle stated) {
        return stated.under("ratio").stream()
                .flatMap(dot -> dot.numberOr(2).stream())
                .collect(Collectors.toSet());
    }
}
