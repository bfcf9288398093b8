package sudoku.adapters.format.internal.input;

import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.Entry;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.application.pairing.Pairing;
import sudoku.application.pairing.Puzzle;
import sudoku.boardtext.Content;
import sudoku.boardtext.Content.Whole;
import sudoku.boardtext.Finding;

/** The input of {@code --puzzle}, whose puzzles it hands to the core's pairing one by one. */
public final class PuzzleInput implements AutoCloseable {
    private final Input input;
    private final Deque<Puzzle<Variant>> parsed = new ArrayDeque<>();
    private final Pairing<Variant> pairing;
    private @Nullable Source<Puzzle<Variant>> section;
    private int firstSize = Section.NOMINAL_SIZE;
    private boolean hasSize;
    private boolean hasVariants;

    /**
     * @param reading how the answers are read
     * @throws RefusedException if the puzzles cannot be read or paired
     */
    public PuzzleInput(InputStream in, Reading reading, Setup setup) {
        input = new Input("puzzle", in, reading.forPuzzles(), setup, true);
        try {
            section = nextSection();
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
        return reading.forAnswers(firstSize, hasVariants);
    }

    /** Has the boards of a section answer these puzzles. It comes before the section's first batch. */
    public void setFor(Section answers) {
        answers.answer(pairing);
    }

    @Override
    public void close() {
        input.close();
    }

    private @Nullable Puzzle<Variant> next() {
        while (parsed.isEmpty() && section != null) {
            Source.Batch<Puzzle<Variant>> batch = section.next();
            if (batch == null) {
                section = nextSection();
            } else {
                parsed.addAll(batch.read());
            }
        }
        Puzzle<Variant> puzzle = parsed.poll();
        if (puzzle != null && puzzle.entry() instanceof Submission givens) {
            firstSize = hasSize ? firstSize : givens.board().size();
            hasSize = true;
            hasVariants |= puzzle.details() != null;
        }
        return puzzle;
    }

    private @Nullable Source<Puzzle<Variant>> nextSection() {
        Section next = input.next();
        if (next == null) {
            return null;
        }
        firstSize = hasSize ? firstSize : next.heading().size();
        return next.source(record -> puzzleOf(record, next), false);
    }

    /** From a table of puzzles and solutions, it is the puzzles that are wanted. */
    private static Puzzle<Variant> puzzleOf(InputRecord record, Section from) {
        Finding finding = record.finding();
        Variant variant = record.variant();
        Content puzzle = variant != null
                ? new Whole(variant.givens())
                : Objects.requireNonNullElse(finding.puzzle(), finding.board());
        Entry entry = puzzle instanceof Whole givens
                ? new Submission(finding.line(), givens.board(), null, record.hints(givens.board(), from.setup.judging))
                : new Unreadable(finding.line(), Cases.cause(puzzle));
        return new Puzzle<>(entry, from.kept.id(finding), variant);
    }
}
