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
import sudoku.application.RefusedException;
import sudoku.application.Unreadable;
import sudoku.application.pairing.Pairing;
import sudoku.application.pairing.Puzzle;
import sudoku.boardtext.BoardText.Batch;
import sudoku.boardtext.Finding;

/**
 * The findings of one part of an input, each with its puzzle if those come apart. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: the place where the part breaks off is a finding too.
 */
public final class Section {
    /** For a fault, which has no size, and variants, which each have their own. Every method can judge it. */
    static final int NOMINAL_SIZE = 9;

    /** Searches are slow and uneven, so small batches keep all cores busy and the reports flowing. */
    private static final int SEARCH_BATCH = 16;

    /** Each holds its prepared clues until its report is written, so a small heap gets fewer at a time. */
    private static final int VARIANT_BATCH =
            (int) Math.max(1, Math.min(SEARCH_BATCH, Runtime.getRuntime().maxMemory() >> 26));

    /** What goes before an error: the name of the part, if it has one. */
    final String place;

    final KeptFields kept;
    final Judging judging;
    private final Heading heading;
    private final Findings findings;
    private final Criteria criteria;
    private final boolean hasVariants;
    private final Deque<Pending> waiting = new ArrayDeque<>();
    private @Nullable Pairing<OwnRules> pairing;
    private boolean ended;

    /** Whether its one finding stands for an unknown number of boards. */
    private boolean isLost;

    /** Throws {@link IllegalArgumentException} if boards of its size cannot be judged as the options ask. */
    Section(String name, Heading heading, Findings findings, KeptFields kept, Reading reading, Judging judging) {
        this.place = name.isEmpty() ? "" : name + ": ";
        this.heading = heading;
        this.findings = findings;
        this.kept = kept;
        this.judging = judging;
        this.hasVariants = findings.haveOwnRules() || reading.answersVariants();
        this.criteria = judging.criteria(hasVariants ? NOMINAL_SIZE : heading.size());
    }

    /** Just one fault, in place of a whole input. */
    public static Section ofFault(String source, Unreadable fault, Reading reading, Judging judging) {
        return ofFault("", Heading.of(source, null, NOMINAL_SIZE), fault, reading, judging);
    }

    static Section ofFault(String name, Heading heading, Unreadable fault, Reading reading, Judging judging) {
        Iterator<BoardSource.Batch> once =
                List.<BoardSource.Batch>of(() -> List.of(fault)).iterator();
        Findings findings = new FormatBoards(() -> once.hasNext() ? once.next() : null);
        Section section =
                new Section(name, heading, findings, new KeptFields(reading, true, heading.sheet()), reading, judging);
        section.isLost = true;
        return section;
    }

    public Heading heading() {
        return heading;
    }

    /** Whether its records are variant puzzles or answer them, so that only {@link #nextFew} may be used. */
    public boolean hasVariants() {
        return hasVariants;
    }

    /** For boards of the size of its first, unless it has variants. */
    public Criteria criteria() {
        return criteria;
    }

    /** Final once every batch has been read. */
    public long skippedLines() {
        return findings.skippedLines();
    }

    /** Has its boards answer these puzzles. It comes before the first batch. */
    void answer(Pairing<OwnRules> puzzles) {
        pairing = puzzles;
        if (isLost) {
            puzzles.answersWereLost();
        }
    }

    /** The next batch, or null at the end. */
    @Nullable
    Batch next() {
        Pairing<OwnRules> puzzles = pairing;
        if (puzzles != null && puzzles.needsOrder()) {
            // The next batch's puzzles start where this one's end, so its answers must be counted now.
            List<Pending> pairs = nextPaired(Integer.MAX_VALUE);
            return pairs == null
                    ? null
                    : sink -> pairs.forEach(pair -> sink.accept(pair.read().finding()));
        }
        Batch batch = nextAlone();
        return batch == null || puzzles == null
                ? batch
                : sink -> batch.readInto(answer -> sink.accept(Found.of(answer)
                        .answering(puzzles.puzzleFor(kept.id(answer)))
                        .finding()));
    }

    /** The same for searches and variants: a few records at a time. */
    @Nullable
    List<Pending> nextFew() {
        return nextPaired(hasVariants ? VARIANT_BATCH : SEARCH_BATCH);
    }

    private @Nullable Batch nextAlone() {
        try {
            return ended ? null : findings.next();
        } catch (IOException broken) {
            Finding last = brokenOff(broken);
            return sink -> sink.accept(last);
        }
    }

    private @Nullable List<Pending> nextPaired(int most) {
        try {
            while (waiting.isEmpty()) {
                List<Pending> more = ended ? null : findings.nextPending();
                if (more == null) {
                    return null;
                }
                waiting.addAll(more);
            }
        } catch (IOException broken) {
            return List.of(Found.of(brokenOff(broken)));
        }
        List<Pending> records = new ArrayList<>();
        while (records.size() < most && !waiting.isEmpty()) {
            records.add(pairing == null ? waiting.remove() : paired(waiting.remove(), pairing));
        }
        return records;
    }

    /** Only a record that has been read already can have an id. */
    private Pending paired(Pending answer, Pairing<OwnRules> puzzles) {
        try {
            Puzzle<OwnRules> puzzle =
                    puzzles.puzzleFor(answer instanceof Found found ? kept.id(found.finding()) : null);
            return () -> answer.read().answering(puzzle);
        } catch (RefusedException otherId) {
            waiting.clear();
            return Found.of(
                    lastFinding(answer.read().finding().line(), otherId.getMessage() + "; pair them with --join id"));
        }
    }

    private Finding brokenOff(IOException cause) {
        if (pairing != null) {
            pairing.answersWereLost();
        }
        return lastFinding(findings.line(), String.valueOf(cause.getMessage()));
    }

    private Finding lastFinding(long line, String cause) {
        ended = true;
        return Finding.refused(line, cause + "; reading stops here");
    }
}
