package sudoku.adapters.format.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import sudoku.adapters.format.internal.words.Wording;

/** Gathers the text of one batch, and writes it in one piece. */
public final class TextOut {
    private static final Pattern FORMULA = Pattern.compile("((?:^|;)[ \"]*+)(?=[-=+@])");
    private static final Pattern NUMBER = Pattern.compile("[-+](?:\\d++[.,]?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?%?");

    public final StringBuilder text = new StringBuilder();
    private final OutputStream out;

    public TextOut(OutputStream out) {
        this.out = out;
    }

    /**
     * Quoted where needed. An apostrophe goes before whatever could start a formula, also after a semicolon, where
     * many spreadsheets start a new cell. A number with a sign is no formula.
     */
    public static String csvField(String raw) {
        String text = Wording.printable(raw);
        boolean hasOperator =
                text.indexOf('=') >= 0 || text.indexOf('+') >= 0 || text.indexOf('-') >= 0 || text.indexOf('@') >= 0;
        if (hasOperator && !NUMBER.matcher(text).matches()) {
            text = FORMULA.matcher(text).replaceAll("$1'");
        }
        return text.indexOf(',') >= 0 || text.indexOf('"') >= 0 ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    public void line(String line) {
        text.append(line).append('\n');
    }

    public void flush() {
        try {
            out.write(text.toString().getBytes(UTF_8));
            out.flush();
            text.setLength(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
