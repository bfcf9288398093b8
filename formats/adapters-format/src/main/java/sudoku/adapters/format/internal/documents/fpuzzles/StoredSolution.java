package sudoku.adapters.format.internal.documents.fpuzzles;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.domain.Board;

/** Reads the solution that a setter has stored in a document. */
final class StoredSolution {
    private static final Set<String> BLANKS = Set.of("0", ".", "?", "", "null");

    /** Each value as it is written, at its place less one. */
    private static final List<String> VALUES =
            IntStream.rangeClosed(1, Board.MAX_SIZE).mapToObj(Integer::toString).toList();

    private StoredSolution() {}

    /** Null if it has blanks: that is a setter's draft, and no answer. */
    static @Nullable Board of(JsonNode solution, int size) {
        List<String> digits = digitsOf(solution, size);
        if (digits.size() != size * size) {
            throw new UnreadablePuzzleException("the stored solution has %s cells; a %sx%s board has %s"
                    .formatted(digits.size(), size, size, size * size));
        }
        byte[] values = new byte[digits.size()];
        for (int position = 0; position < values.length; position++) {
            String digit = digits.get(position);
            int value = VALUES.indexOf(digit) + 1;
            if (value > size || (value == Board.BLANK && !BLANKS.contains(digit))) {
                throw new UnreadablePuzzleException("the stored solution has %s at R%sC%s, which is not from 1 to %s"
                        .formatted(quote(digit), position / size + 1, position % size + 1, size));
            }
            values[position] = (byte) value;
        }
        Board board = Board.of(size, values, 0);
        return board.filled() == values.length ? board : null;
    }

    /** The format has a flat list. Rows, and a text of numbers or of single digits, can mean nothing else. */
    private static List<String> digitsOf(JsonNode solution, int size) {
        if (solution.isTextual()) {
            List<String> words = List.of(solution.textValue().strip().split("[\\s,]+", -1));
            return words.size() == size * size
                    ? words
                    : String.join("", words)
                            .chars()
                            .mapToObj(Character::toString)
                            .toList();
        }
        List<String> digits = new ArrayList<>();
        for (JsonNode member : solution) {
            for (JsonNode digit : member.isArray() ? member : List.of(member)) {
                digits.add(digit.isValueNode() ? digit.asText().strip() : digit.toString());
            }
        }
        return digits;
    }
}
