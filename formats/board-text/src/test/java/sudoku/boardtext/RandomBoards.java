package sudoku.boardtext;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.domain.BoxShape;

/** Boards whose verdict is known by construction. Any share of one is blank, but each row keeps two cells. */
final class RandomBoards {
    private RandomBoards() {}

    /** Any usual size, and 9 most often. */
    static int size(Random random) {
        return random.nextBoolean() ? 9 : pick(BoxShape.USUAL, random).size();
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    static int[][] valid(int size, Random random) {
        BoxShape box = BoxShape.usualFor(size).orElseThrow();
        List<Integer> values =
                new ArrayList<>(IntStream.rangeClosed(1, size).boxed().toList());
        Collections.shuffle(values, random);
        double blanks = random.nextInt(3) * 0.35;
        int[][] board = new int[size][size];
        for (int r = 0; r < size; r++) {
            int shift = box.columns() * (r % box.rows()) + r / box.rows();
            int kept = random.nextInt(size - 1);
            Arrays.setAll(
                    board[r],
                    c -> c != kept && c != kept + 1 && random.nextDouble() < blanks
                            ? 0
                            : values.get((shift + c) % size));
        }
        return board;
    }

    /** One row has a value twice. */
    static int[][] invalid(int size, Random random) {
        int[][] board = valid(size, random);
        int[] row = board[random.nextInt(size)];
        int[] filled = IntStream.range(0, size).filter(c -> row[c] != 0).toArray();
        row[filled[0]] = row[filled[filled.length - 1]];
        return board;
    }
}
