package sudoku.adapters.format.request;

import java.io.OutputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Option;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Cases;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.options.Options;
import sudoku.adapters.format.internal.write.JsonOut;
import sudoku.adapters.format.internal.write.ReadingWriter;
import sudoku.application.BoardCase;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.application.signs.UnknownRulesException;
import sudoku.boardtext.TextOptions;

/** A request to check boards. Immutable. */
public final class CheckRequest extends Request<BoardCase<Origin>> {
    /**
     * Parses the text of each given option, by its name. {@code regions} is the labels themselves.
     *
     * @param formats those that are read beside text
     * @throws RefusedException if an option is unknown, a value is bad, or two disagree
     */
    public CheckRequest(Map<String, String> given, Collection<InputFormat> formats) {
        super(TextOptions.Purpose.BOARDS, options(formats), given, formats);
    }

    /** The options that it takes, in the order of a help text. */
    public static List<Option> options(Collection<InputFormat> formats) {
        return List.copyOf(Options.ofCheck(formats));
    }

    /** A sink that writes reports to a stream, as this request says. */
    public CheckReports reports(OutputStream out, Audience audience) {
        return new CheckReports(reporting, out, audience);
    }

    /**
     * Writes what a board was read as, in one line of JSON: its cells, its puzzle, its rules, and its clues as they are
     * drawn. Nothing is judged.
     *
     * @throws RefusedException if it is unreadable, or shows without a search that it has rules which cannot be checked
     */
    public static void describe(BoardCase<Origin> board, OutputStream out) {
        if (board.entry() instanceof Unreadable fault) {
            throw new RefusedException(fault.error());
        }
        Submission submission = (Submission) board.entry();
        try {
            submission.hints().requireKnownRules();
        } catch (UnknownRulesException signs) {
            throw new RefusedException(String.valueOf(signs.getMessage()));
        }
        new ReadingWriter(new JsonOut(out))
                .write(Place.of(board.label()), submission, board.criteria().rules());
    }

    @Override
    Source<BoardCase<Origin>> cases(Section section) {
        return Cases.toCheck(section);
    }
}
