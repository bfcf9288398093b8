package sudoku.adapters.format.request;

import java.io.OutputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Option;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Cases;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.options.Options;
import sudoku.application.AttemptCase;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.boardtext.TextOptions;

/** A request to grade attempts. Immutable. */
public final class GradeRequest extends Request<AttemptCase<Origin>> {
    /**
     * Parses the text of each given option, by its name. {@code regions} is the labels themselves.
     *
     * @param formats those that are read beside text
     * @throws RefusedException if an option is unknown, a value is bad, or two disagree
     */
    public GradeRequest(Map<String, String> given, Collection<InputFormat> formats) {
        super(TextOptions.Purpose.ATTEMPTS, options(formats), given, formats);
    }

    /** The options that it takes, in the order of a help text. */
    public static List<Option> options(Collection<InputFormat> formats) {
        return List.copyOf(Options.ofGrade(formats));
    }

    /** A sink that writes grades to a stream, as this request says. */
    public GradeReports reports(OutputStream out, Audience audience) {
        return new GradeReports(reporting, out, audience);
    }

    @Override
    Source<AttemptCase<Origin>> cases(Section section) {
        return Cases.toGrade(section);
    }
}
