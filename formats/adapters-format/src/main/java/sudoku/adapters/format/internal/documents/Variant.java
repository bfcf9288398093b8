package sudoku.adapters.format.internal.documents;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.signs.Sign;
import sudoku.domain.Board;
import sudoku.domain.Clue;
import sudoku.domain.Rules;

/**
 * What a document says, in either format. Immutable.
 *
 * @param grid its rows, columns and boxes, without the clues
 * @param values its givens and anybody's entries; the givens alone where the grid holds the stored solution
 * @param solution null unless it stores a full one
 * @param clues not yet prepared, which can take as long as a search
 * @param marks its clues as they are drawn; rules of the whole grid have none
 * @param signs what shows that it has more rules than these
 * @param title "" if it has none, like the author and the prose
 */
public record Variant(
        Rules grid,
        Board givens,
        Board values,
        @Nullable Board solution,
        List<Clue> clues,
        List<Mark.Listed> marks,
        List<Sign> signs,
        String title,
        String author,
        String prose) {

    public static final Sign SHADING = new Sign("shading", "shading on some cells");

    public Variant {
        values = values.equals(solution) ? givens : values;
    }

    public int size() {
        return grid.size();
    }

    /** The names of its signs. */
    public List<String> unchecked() {
        return signs.stream().map(Sign::name).distinct().toList();
    }
}
