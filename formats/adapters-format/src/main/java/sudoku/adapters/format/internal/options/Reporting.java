package sudoku.adapters.format.internal.options;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to report, and in which format. Immutable.
 *
 * @param only whether the reports that passed are shown alone, or those that failed; null to show all
 * @param keep the fields to copy into each report, as they were typed
 * @param grouped whether one more field follows those, whose values get totals of their own
 */
public record Reporting(
        Format format, boolean totalsOnly, @Nullable Boolean only, List<String> keep, boolean grouped) {
    /** The values of {@code --output}. */
    public enum Format {
        TEXT,
        JSON,
        CSV,
        ARRAYS
    }

    /** Throws {@link IllegalArgumentException} for a bad value. */
    public static Reporting of(boolean grading, Map<String, String> given) {
        String output = (grading ? Options.GRADE_OUTPUT : Options.CHECK_OUTPUT)
                .in(given)
                .orElse("text");
        return new Reporting(
                Format.valueOf(output.toUpperCase(Locale.ROOT)),
                Options.SUMMARY.in(given).orElse(false),
                Options.ONLY.in(given).map("passed"::equals).orElse(null),
                Options.KEEP.in(given).orElse(List.of()),
                Options.BY.in(given).isPresent());
    }

    /** Whether a report that has passed, or has not, is written. */
    public boolean shows(boolean passed) {
        return !totalsOnly && (only == null || only == passed);
    }
}
