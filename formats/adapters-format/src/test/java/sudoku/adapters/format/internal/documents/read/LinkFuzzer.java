package sudoku.adapters.format.internal.documents.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import sudoku.adapters.format.internal.documents.Samples;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.domain.Method;
import sudoku.domain.Rules;

/**
 * The Jazzer target. Any text survives compression, and any input is read or refused in
 * words: as it is, as a link's data, as a link's document, and as SudokuMaker's constraints.
 */
public final class LinkFuzzer {
    private LinkFuzzer() {}

    /** Every byte is input, so any sample file is a seed. */
    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        String data = Samples.compressed(text);
        if (!new LzString(data).decompress().equals(text)) {
            throw new AssertionError("decompresses to another text: " + data);
        }
        judge(Unparsed.of(1, "f-puzzles.com/?load=" + data));
        judge(Unparsed.of(1, "f-puzzles.com/?load=" + text));
        judge(Unparsed.of(1, "sudokumaker.app/?puzzle=" + text));
        judge(Unparsed.of(1, Samples.maker(text)));

        Documents documents = Head.of(new ByteArrayInputStream(input), false).documents();
        try {
            for (List<Unparsed> batch = documents == null ? List.of() : documents.next();
                    !batch.isEmpty();
                    batch = requireNonNull(documents).next()) {
                batch.forEach(LinkFuzzer::judge);
            }
        } catch (IOException brokenOff) {
            // That is said in words too.
        }
    }

    private static void judge(Unparsed document) {
        Variant variant;
        try {
            variant = document.parse();
        } catch (UnreadablePuzzleException refused) {
            return; // a clear refusal is a right answer
        }
        Rules rules;
        try {
            rules = variant.grid().withClues(variant.clues());
        } catch (IllegalArgumentException impossibleOrCostly) {
            return;
        }
        Method.BITMASK
                .judge(requireNonNullElse(variant.solution(), variant.values()), rules)
                .violations();
    }
}
