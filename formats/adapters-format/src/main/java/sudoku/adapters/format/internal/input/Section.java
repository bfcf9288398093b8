package sudoku.adapters.format.internal.input;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.BoardSource;
import sudoku.application.Criteria;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.application.Unreadable;
import sudoku.application.pairing.Pairing;
import sudoku.application.pairing.Puzzle;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.Finding;
import sudoku.boardtext.FindingSink;
import sudoku.domain.Board;

/**
 * One part of an input, such as a sheet, as a source of records. Where the puzzles are in an input of their own, each
 * record is given its puzzle here. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: the place where the part breaks off is a record too.
 */
public final class Section {
    /** For a fault, which has no size, and variants, which each have their own. Every method can judge it. */
    static final int NOMINAL_SIZE = 9;

    private static final int USUAL_BATCH = 4096;

    /** Searches are slow and uneven, so small batches keep all cores busy and the reports flowing. */
    private static final int SEARCH_BATCH = 16;

    /** Each holds its prepared clues until its report is written, so a small heap gets fewer at a time. */
    private static final int VARIANT_BATCH =
            (int) Math.max(1, Math.min(SEARCH_BATCH, Runtime.getRuntime().maxMemory() >> 26));

    /** Makes of a record what a port takes. It is called on many threads at once. */
    interface Mapping<C> {
        C of(InputRecord record);

        /** Nearly all of a bulk file comes this way, so a mapping that needs no record saves making one. */
        default C ofWhole(long line, Board board, @Nullable Board puzzle) {
            return of(InputRecord.of(Finding.ofWhole(line, board, puzzle)));
        }
    }

    final KeptFields kept;
    final Setup setup;

    private final Heading heading;
    private final Records records;
    private final Criteria criteria;
    private final boolean grading;
    private final Deque<PendingRecord> waiting = new ArrayDeque<>();
    private @Nullable Pairing<Variant> pairing;
    private boolean hasVariants;
    private boolean ended;

    /** Whether its one record is a fault that stands for an unknown number of boards. */
    private boolean isLost;

    /** Throws {@link IllegalArgumentException} if boards of its size cannot be judged as the options ask. */
    Section(Heading heading, Records records, KeptFields kept, Reading reading, Setup setup) {
        this.heading = heading;
        this.records = records;
        this.kept = kept;
        this.setup = setup;
        this.grading = reading.isGrading();
        this.hasVariants = reading.answersVariants();
        this.criteria = setup.judging.criteria(hasVariants ? NOMINAL_SIZE : heading.size());
    }

    /** Just one fault, in place of a whole input. */
    public static Section ofFault(String source, Unreadable fault, Reading reading, Setup setup) {
        return ofFault(Heading.of(source, null, NOMINAL_SIZE), fault, reading, setup);
    }

    static Section ofFault(Heading heading, Unreadable fault, Reading reading, Setup setup) {
        Iterator<BoardSource.Batch> once =
                List.<BoardSource.Batch>of(() -> List.of(fault)).iterator();
        Records records = new FormatBoards(() -> once.hasNext() ? once.next() : null);
        Section section = new Section(heading, records, new KeptFields(reading, true, heading.sheet()), reading, setup);
        section.isLost = true;
        return section;
    }

    public Heading heading() {
        return heading;
    }

    /** For classic boards of the size of its first. */
    public Criteria criteria() {
        return criteria;
    }

    /** Final once every batch has been read. */
    public long skippedLines() {
        return records.skippedLines();
    }

    /** Has its boards answer these puzzles. It comes before the first batch. */
    void answer(Pairing<Variant> puzzles) {
        pairing = puzzles;
        if (isLost) {
            puzzles.answersWereLost();
        }
    }

    /**
     * Its records. Classic boards are parsed a whole chunk at a time, on the thread that reads the batch. Any others
     * are cut apart at once and wait here, to be paired in order and handed on a few at a time.
     */
    <C> Source<C> source(Mapping<C> mapping, boolean searches) {
        return () -> {
            while (waiting.isEmpty()) {
                Records.Chunk chunk = nextChunk();
                if (chunk instanceof Records.OfBoards boards) {
                    hasVariants |= boards.findings().mayHoldDocuments();
                    if (!searches && !hasVariants && (pairing == null || !pairing.needsOrder())) {
                        return () -> readAll(boards.findings(), mapping);
                    }
                    boards.findings().readInto(finding -> waiting.add(pending(finding)));
                } else if (chunk instanceof Records.OfDocuments documents) {
                    hasVariants = true;
                    waiting.addAll(documents.documents());
                } else {
                    return null;
                }
            }
            List<PendingRecord> few = new ArrayList<>();
            while (!waiting.isEmpty()
                    && few.size() < (hasVariants ? VARIANT_BATCH : searches ? SEARCH_BATCH : USUAL_BATCH)) {
                few.add(paired(waiting.remove()));
            }
            return () -> few.stream().map(PendingRecord::read).map(mapping::of).toList();
        };
    }

    private Records.@Nullable Chunk nextChunk() {
        try {
            return ended ? null : records.next();
        } catch (IOException broken) {
            if (pairing != null) {
                pairing.answersWereLost();
            }
            Finding last = lastFinding(records.line(), String.valueOf(broken.getMessage()));
            return new Records.OfBoards(sink -> sink.accept(last));
        }
    }

    private <C> List<C> readAll(BoardText.Batch findings, Mapping<C> mapping) {
        List<C> cases = new ArrayList<>(USUAL_BATCH);
        findings.readInto(new FindingSink() {
            @Override
            public void accept(Finding finding) {
                cases.add(mapping.of(withPuzzle(pending(finding)).read()));
            }

            @Override
            public void acceptWhole(long line, Board board, @Nullable Board puzzle) {
                if (pairing == null) {
                    cases.add(mapping.ofWhole(line, board, puzzle));
                } else {
                    FindingSink.super.acceptWhole(line, board, puzzle);
                }
            }
        });
        return cases;
    }

    private PendingRecord pending(Finding finding) {
        return new PendingRecord(
                pairing == null ? null : kept.id(finding), () -> setup.variants.read(finding, grading));
    }

    /** Where order pairs them, ids that differ end the section, as no later pair could be trusted. */
    private PendingRecord paired(PendingRecord answer) {
        try {
            return withPuzzle(answer);
        } catch (RefusedException otherId) {
            waiting.clear();
            Finding last =
                    lastFinding(answer.read().finding().line(), otherId.getMessage() + "; pair them with --join id");
            return new PendingRecord(null, () -> InputRecord.of(last));
        }
    }

    private PendingRecord withPuzzle(PendingRecord answer) {
        if (pairing == null) {
            return answer;
        }
        Puzzle<Variant> puzzle = pairing.puzzleFor(answer.id());
        if (puzzle.details() != null) {
            hasVariants = true;
        }
        return new PendingRecord(answer.id(), () -> setup.variants.answering(answer.read(), puzzle));
    }

    private Finding lastFinding(long line, String cause) {
        ended = true;
        return Finding.refused(line, cause + "; reading stops here");
    }
}
