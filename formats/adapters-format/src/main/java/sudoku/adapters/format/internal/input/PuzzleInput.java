package sudoku.adapters.format.internal.input;

import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.Entry;
import sudoku.application.RefusedException;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.application.pairing.Pairing;
import sudoku.application.pairing.Puzzle;
import sudoku.boardtext.Content;
import sudoku.boardtext.Finding;

/** An input of puzzles that come apart from their answers, which it hands to the core's pairing one by one. */
public final class PuzzleInput implements AutoCloseable {
    private final Input input;
    private final Deque<Puzzle<OwnRules>> parsed = new ArrayDeque<>();
    private final boolean areVariants;
    private final Pairing<OwnRules> pairing;
    private @Nullable Section section;

    /** 0 until a variant puzzle has been read, as each has its own. */
    private int firstSize;

    /**
     * @param reading how the answers are read
     * @throws RefusedException if the puzzles cannot be read or paired
     */
    public PuzzleInput(InputStream in, Reading reading, Setup setup) {
        input = new Input("puzzle", in, reading.forPuzzles(), setup, true);
        section = input.next();
        areVariants = section != null && section.hasVariants();
        firstSize = section == null || areVariants ? 0 : section.heading().size();
        try {
            pairing = reading.join() == null ? Pairing.inOrder(this::next) : Pairing.byId(this::next);
        } catch (RuntimeException refused) {
            input.close();
            throw refused;
        }
    }

    public Pairing<?> pairing() {
        return pairing;
    }

    /** How to read their answers, given how any input is read. */
    public Reading forAnswers(Reading reading) {
        return reading.forAnswers(firstSize == 0 ? Section.NOMINAL_SIZE : firstSize, areVariants);
    }

    /** Has the boards of a section answer these puzzles. It comes before the section's first batch. */
    public void setFor(Section answers) {
        answers.answer(pairing);
    }

    @Override
    public void close() {
        input.close();
    }

    private @Nullable Puzzle<OwnRules> next() {
        while (parsed.isEmpty() && section != null) {
            Section own = section;
            List<Pending> few = own.nextFew();
            if (few == null) {
                section = input.next();
            } else {
                few.forEach(pending -> parsed.add(puzzleOf(pending.read(), own)));
            }
        }
        return parsed.poll();
    }

    private Puzzle<OwnRules> puzzleOf(Found found, Section from) {
        OwnRules rules = found.rules();
        if (rules == null) {
            return new Puzzle<>(givens(found.finding()), from.kept.id(found.finding()), null);
        }
        firstSize = firstSize == 0 ? rules.variant.size() : firstSize;
        return new Puzzle<>(new Submission(found.finding().line(), rules.variant.givens(), null), null, rules);
    }

    /** From a table of puzzles and solutions, it is the puzzles that are wanted. */
    private static Entry givens(Finding finding) {
        Content puzzle = Objects.requireNonNullElse(finding.puzzle(), finding.board());
        return puzzle instanceof Content.Whole whole
                ? new Submission(finding.line(), whole.board(), null)
                : new Unreadable(finding.line(), Cases.cause(puzzle));
    }
}
