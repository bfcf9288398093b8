package sudoku.adapters.format.read;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Infers the size of an input's boards from a sample. */
final class Sizes {
    private Sizes() {}

    /** The size of most boards. Whole boards outvote damaged ones; 9 if nothing tells. */
    static int of(List<Draft> drafts, List<Integer> sizes) {
        Map<Integer, Long> votes = new HashMap<>();
        for (Draft draft : drafts) {
            int cells = draft.cells();
            int size = nearest(Math.sqrt(cells), sizes);
            int weight = Math.min(size * size, 81); // a stump may pass for a small board, but never for a large one
            if (cells == size * size) {
                votes.merge(size, 4L * weight, Long::sum);
            } else if (draft.isBoard(size) && !draft.isRounded()) {
                votes.merge(size, (long) weight, Long::sum);
            }
        }
        int fallback = nearest(9, sizes);
        return sizes.stream()
                .filter(votes::containsKey)
                .max(Comparator.comparing(size -> votes.getOrDefault(size, 0L)))
                .orElse(fallback);
    }

    /** The smaller one wins a tie, since a label makes a row wider. */
    static int nearest(double width, List<Integer> sizes) {
        int best = sizes.get(0);
        for (int size : sizes) {
            best = Math.abs(size - width) < Math.abs(best - width) ? size : best;
        }
        return best;
    }

    /** Whether values above 4 are common, which tells a row of a 16×16 board from a 4×4 board. */
    static boolean hasHighValues(List<String> tokens) {
        int filled = 0;
        int high = 0;
        for (String token : tokens) {
            int value = Alphabet.ANY.valueOf(token);
            filled += value > 0 ? 1 : 0;
            high += value > 4 ? 1 : 0;
        }
        return 3 * high > filled;
    }
}
