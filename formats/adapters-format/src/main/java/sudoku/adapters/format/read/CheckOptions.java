package sudoku.adapters.format.read;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.internal.input.Setup;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.adapters.format.internal.options.OptionText;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.boardtext.TextOptions;

/** Options by the names of the command line, for a {@link BoardReader}. Immutable. */
public final class CheckOptions {
    /** The names that {@link #parse} reads. */
    public static final List<String> NAMES =
            List.of("require", "method", "box", "symbols", "diagonal", "regions", "field", "puzzle-field", "format");

    final Reading reading;
    final Setup setup;

    private CheckOptions(Map<String, String> values) {
        Judging judging = new Judging(values);
        String format = values.getOrDefault("format", "").toLowerCase(Locale.ROOT);
        reading = Reading.of(TextOptions.Purpose.BOARDS, format, judging, values);
        setup = new Setup(judging, List.of(), Allowance.UNLIMITED);
    }

    /**
     * Reads the {@link #NAMES} among the values, and ignores the others. {@code regions} is the labels themselves.
     *
     * @throws InputException if a value is bad, or two of them disagree
     */
    public static CheckOptions parse(Map<String, String> values) {
        Map<String, String> known = new HashMap<>(values);
        known.keySet().retainAll(NAMES);
        return InputException.translating(() -> new CheckOptions(known));
    }

    /**
     * Whether a switch is on: {@code true} or an empty value.
     *
     * @throws InputException if it is neither that nor {@code false}
     */
    public static boolean flag(Map<String, String> values, String name) {
        return InputException.translating(() -> OptionText.flag(name, values.getOrDefault(name, "false")));
    }

    /**
     * The choice of that name, in any letter case.
     *
     * @throws InputException if there is none
     */
    public static <T> T choice(String name, String value, T[] choices) {
        return InputException.translating(() -> OptionText.choice(name, value, List.of(choices)));
    }

    /** Whether the requirement takes a search, so that a single board may take seconds. */
    public boolean searches() {
        return setup.judging().searches();
    }
}
