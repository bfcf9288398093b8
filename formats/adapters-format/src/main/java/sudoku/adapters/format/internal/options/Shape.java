package sudoku.adapters.format.internal.options;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.boardtext.TextOptions;
import sudoku.domain.BoxShape;

/**
 * What the options say of a board's size and of how its values are written. Immutable.
 *
 * @param size 0 if the input decides
 * @param setBy the option that sets the size, or ""
 * @param boxRows 0 for the usual box
 * @param symbols empty if the input decides
 */
public record Shape(int size, String setBy, int boxRows, List<String> symbols, boolean diagonal) {
    private static final String REGIONS = "--regions";

    /** Throws {@link IllegalArgumentException} if the options that each imply a size disagree. */
    static Shape of(Judging judging, @Nullable String characters) {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        List<String> symbols = characters == null ? List.of() : OptionText.characters(characters);
        if (judging.jigsaw != null) {
            sizes.put(REGIONS, judging.jigsaw.size());
        }
        if (judging.box != null) {
            sizes.put("--box", judging.box.size());
        }
        if (characters != null) {
            new TextOptions(TextOptions.Purpose.BOARDS).symbols(characters); // only the reader knows which will do
            if (sizes.isEmpty() && BoxShape.usualFor(symbols.size()).isEmpty()) {
                throw new IllegalArgumentException("%s symbols make a %s board, which needs --box"
                        .formatted(symbols.size(), Wording.square(symbols.size())));
            }
            sizes.put("--symbols", symbols.size());
        }
        String setBy = sizes.isEmpty() ? "" : sizes.keySet().iterator().next();
        int size = sizes.getOrDefault(setBy, 0);
        sizes.forEach((option, other) -> {
            if (other != size) {
                throw new IllegalArgumentException("%s is for a %s board, but %s for a %s one"
                        .formatted(setBy, Wording.square(size), option, Wording.square(other)));
            }
        });
        return new Shape(size, setBy, judging.box == null ? 0 : judging.box.rows(), symbols, judging.diagonal);
    }

    /** For the answers to a variant puzzle. A size that no input is read as unless it is told comes from the puzzle. */
    Shape answering(int puzzleSize) {
        return size != 0 || BoxShape.usualFor(puzzleSize).isPresent()
                ? this
                : new Shape(
                        puzzleSize, "--puzzle", BoxShape.squarestFor(puzzleSize).rows(), symbols, diagonal);
    }

    TextOptions applyTo(TextOptions options) {
        options.size(size, setBy).bandRows(boxRows).diagonal(diagonal).regions(setBy.equals(REGIONS));
        return symbols.isEmpty() ? options : options.symbols(String.join("", symbols));
    }
}
