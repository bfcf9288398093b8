package sudoku.adapters.format.request;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Option;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.input.Setup;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.adapters.format.internal.options.Options;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.boardtext.TextOptions.Purpose;

/**
 * The options of one command or request, valid once made. Immutable.
 *
 * @param <C> what its port takes for each record
 */
public abstract sealed class Request<C> permits CheckRequest, GradeRequest {
    final Reporting reporting;
    private final Reading reading;
    private final Judging judging;
    private final List<InputFormat> formats;
    private final @Nullable String puzzle;

    Request(Purpose purpose, List<Option> options, Map<String, String> given, Collection<InputFormat> formats) {
        for (String name : given.keySet()) {
            if (options.stream().noneMatch(option -> option.name().equals(name))) {
                throw new RefusedException("unknown option " + Wording.quote(name));
            }
        }
        this.formats = List.copyOf(formats);
        try {
            judging = new Judging(given);
            reading = Reading.of(purpose, Options.format(formats).in(given).orElse(""), judging, given);
            reporting = Reporting.of(reading.isGrading(), given);
            puzzle = Options.PUZZLE.in(given).orElse(null);
        } catch (IllegalArgumentException bad) {
            throw new RefusedException(String.valueOf(bad.getMessage()));
        }
    }

    /** Whether a single board may take seconds. */
    public boolean searches() {
        return reading.isGrading() || judging.searches();
    }

    /**
     * The text of the option {@code puzzle}. Only the adapter knows whether that may name a file, so it opens it, and
     * hands it to {@link Inputs#readPuzzles}.
     */
    public Optional<String> puzzle() {
        return Optional.ofNullable(puzzle);
    }

    /** Whether a text is meant as a board or a link to one, even a damaged one, and not as the name of a file. */
    public boolean looksLikeBoard(String text) {
        return reading.looksLikeBoard(text);
    }

    /** A fresh set of inputs, which are read as this request says and within an allowance. */
    public Inputs<C> inputs(Allowance allowance) {
        return new Inputs<>(reading, new Setup(judging, formats, allowance), this::cases);
    }

    abstract Source<C> cases(Section section);
}
