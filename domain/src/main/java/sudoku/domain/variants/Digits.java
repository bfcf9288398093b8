package sudoku.domain.variants;

import java.util.List;

/** The arithmetic and the phrases that explanations share. */
final class Digits {
    private Digits() {}

    static int total(List<Integer> digits) {
        return digits.stream().mapToInt(Integer::intValue).sum();
    }

    /** As in "sums to 12, not 10". */
    static String sumsTo(List<Integer> digits, Object wanted) {
        return "sums to " + total(digits) + ", not " + wanted;
    }

    /** As in "3, 5 and 8". */
    static String listed(List<Integer> numbers) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < numbers.size(); i++) {
            text.append(i == 0 ? "" : i == numbers.size() - 1 ? " and " : ", ").append(numbers.get(i));
        }
        return text.toString();
    }
}
