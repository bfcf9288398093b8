package sudoku.boardtext;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import sudoku.boardtext.Reading.Entry;

/**
 * The Jazzer target. Any input is read or refused; no other exception escapes, and no entry is out of place. An input
 * that passes does not once an invalid board is added.
 */
public final class ReaderFuzzer {
    private static final List<List<String>> OPTIONS = List.of(
            List.of(),
            List.of("field", "2"),
            List.of("puzzle-field", "puzzle"),
            List.of("box", "2x4"),
            List.of("box", "1x1"),
            List.of("symbols", "0a-é"));

    private ReaderFuzzer() {}

    /** The length picks the options, so that every byte is input and any sample file is a seed. */
    public static void fuzzerTestOneInput(byte[] input) {
        List<String> options = OPTIONS.get(input.length % 11 < OPTIONS.size() ? input.length % 11 : 0);
        try {
            Reading reading = Reading.of(new ByteArrayInputStream(input), options.toArray(String[]::new));
            long line = 1;
            for (Entry entry : reading.entries()) {
                boolean wrongSize = entry.board() != null && entry.board().size() != reading.size();
                if (entry.line() < line || wrongSize || reading.skippedLines() < 0) {
                    throw new AssertionError(entry + " after line " + line + " in " + reading);
                }
                line = entry.line();
            }
            if (options.isEmpty() && reading.errors().isEmpty() && Reading.passes(input)) {
                requireThatAnIntruderIsNoticed(input);
            }
        } catch (Reading.Refusal refused) {
            // A clear refusal is a right answer.
        }
    }

    private static void requireThatAnIntruderIsNoticed(byte[] input) {
        Random random = new Random(Arrays.hashCode(input));
        Intruder intruder = Intruder.any(random);
        int offset = RandomBoards.pick(List.of(0, random.nextInt(input.length), input.length), random);
        if (Reading.passes(intruder.into(input, offset))) {
            throw new AssertionError("still passes with " + intruder + " at byte " + offset);
        }
    }
}
