package sudoku.adapters.format.internal.input;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.BoardSource;
import sudoku.application.Criteria;
import sudoku.application.Entry;
import sudoku.application.Pairing;
import sudoku.application.RefusedException;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.boardtext.BoardText.Batch;
import sudoku.boardtext.Content;
import sudoku.boardtext.Finding;

/**
 * The findings of one part of an input, each with its puzzle if those come apart. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: the place where the part breaks off is a finding too.
 */
public final class Section {
    /** A fault has no size, and any that every method can judge will do. */
    static final int FAULT_SIZE = 9;

    /** Searches are slow and uneven, so small batches keep all cores busy and the reports flowing. */
    private static final int SEARCH_BATCH = 16;

    /** What goes before an error: the name of the part, if it has one. */
    final String place;

    final KeptFields kept;
    final Judging judging;
    private final Heading heading;
    private final Findings findings;
    private final Criteria criteria;
    private final Deque<Finding> parsed = new ArrayDeque<>();
    private @Nullable Pairing<Void> pairing;
    private boolean ended;

    /** Whether its one finding stands for an unknown number of boards. */
    private boolean isLost;

    /** Throws {@link IllegalArgumentException} if boards of its size cannot be judged as the options ask. */
    Section(String name, Heading heading, Findings findings, KeptFields kept, Judging judging) {
        this.place = name.isEmpty() ? "" : name + ": ";
        this.heading = heading;
        this.findings = findings;
        this.kept = kept;
        this.judging = judging;
        this.criteria = judging.criteria(heading.size());
    }

    /** Just one fault, in place of a whole input. */
    public static Section ofFault(String source, Unreadable fault, Reading reading, Judging judging) {
        return ofFault("", Heading.of(source, null, FAULT_SIZE), fault, reading, judging);
    }

    static Section ofFault(String name, Heading heading, Unreadable fault, Reading reading, Judging judging) {
        Iterator<BoardSource.Batch> once =
                List.<BoardSource.Batch>of(() -> List.of(fault)).iterator();
        Findings findings = new FormatBoards(() -> once.hasNext() ? once.next() : null);
        Section section = new Section(name, heading, findings, new KeptFields(reading, true, heading.sheet()), judging);
        section.isLost = true;
        return section;
    }

    public Heading heading() {
        return heading;
    }

    /** For boards of the size of its first. */
    public Criteria criteria() {
        return criteria;
    }

    /** Final once every batch has been read. */
    public long skippedLines() {
        return findings.skippedLines();
    }

    /** Has its boards answer these puzzles. It comes before the first batch. */
    public void answer(Pairing<Void> puzzles) {
        pairing = puzzles;
        if (isLost) {
            puzzles.loseStep();
        }
    }

    /** The next batch, or null at the end. */
    @Nullable
    Batch next() {
        Batch batch = ended ? null : nextAlone();
        Pairing<Void> puzzles = pairing;
        if (batch == null || puzzles == null) {
            return batch;
        }
        return puzzles.needsOrder()
                ? pairedNow(batch, puzzles)
                : sink -> batch.readInto(answer -> sink.accept(withPuzzle(answer, puzzles)));
    }

    /** The same for a search: a few findings at a time. */
    @Nullable
    Batch nextFew() {
        while (parsed.isEmpty()) {
            Batch batch = next();
            if (batch == null) {
                return null;
            }
            batch.readInto(parsed::add);
        }
        List<Finding> few = new ArrayList<>();
        while (few.size() < SEARCH_BATCH && !parsed.isEmpty()) {
            few.add(parsed.remove());
        }
        return batchOf(few);
    }

    private @Nullable Batch nextAlone() {
        try {
            return findings.next();
        } catch (IOException broken) {
            if (pairing != null) {
                pairing.loseStep();
            }
            return batchOf(List.of(lastFinding(findings.line(), String.valueOf(broken.getMessage()))));
        }
    }

    /** The next batch's puzzles start where this one's end, so its answers must be counted now. */
    private Batch pairedNow(Batch answers, Pairing<Void> puzzles) {
        List<Finding> pairs = new ArrayList<>();
        answers.readInto(pairs::add);
        for (int i = 0; i < pairs.size(); i++) {
            try {
                pairs.set(i, withPuzzle(pairs.get(i), puzzles));
            } catch (RefusedException otherId) {
                pairs.set(i, lastFinding(pairs.get(i).line(), otherId.getMessage() + "; pair them with --join id"));
                return batchOf(pairs.subList(0, i + 1));
            }
        }
        return batchOf(pairs);
    }

    private Finding withPuzzle(Finding answer, Pairing<Void> puzzles) {
        Entry puzzle = puzzles.puzzleFor(kept.id(answer)).entry();
        if (answer.board() instanceof Content.Refused) {
            return answer;
        }
        return puzzle instanceof Submission givens
                ? new Finding(answer.line(), answer.board(), new Content.Whole(givens.board()), answer.kept())
                : answer.refused(((Unreadable) puzzle).error());
    }

    private Finding lastFinding(long line, String cause) {
        ended = true;
        return Finding.refused(line, cause + "; reading stops here");
    }

    private static Batch batchOf(List<Finding> findings) {
        return sink -> findings.forEach(sink::accept);
    }
}
