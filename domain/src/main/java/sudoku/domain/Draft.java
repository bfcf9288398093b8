package sudoku.domain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudoku.domain.PreparedClues.Entry;
import sudoku.domain.search.Budget;
import sudoku.domain.search.Trials;

/**
 * A puzzle as the parts that its setter could leave out: its filled cells, and its clues but for those of the whole
 * grid. Parts are numbered from 0, in the order of a {@link Selection}. Immutable.
 */
final class Draft {
    /** All searches for one selection share so many times the limit. */
    private static final int LIMITS_SHARED = 4;

    private final Verdict verdict;
    private final List<Cell> cells;
    private final List<Entry> ofWholeGrid = new ArrayList<>();

    /** For each clue that is a part, its pieces: those that share a rule and an index. */
    private final List<List<Entry>> clues;

    Draft(Verdict verdict) {
        this.verdict = verdict;
        this.cells = verdict.board().filledCells();
        Map<Entry, List<Entry>> pieces = new TreeMap<>(
                Comparator.comparing((Entry entry) -> entry.clue().rule()).thenComparingInt(Entry::index));
        PreparedClues prepared = verdict.rules().prepared;
        for (Entry entry : prepared == null ? List.<Entry>of() : prepared.entries) {
            if (entry.clue().isOfWholeGrid) {
                ofWholeGrid.add(entry);
            } else {
                pieces.computeIfAbsent(entry, first -> new ArrayList<>()).add(entry);
            }
        }
        this.clues = List.copyOf(pieces.values());
    }

    Trials trials(SearchLimit limit) {
        long steps = Math.min(limit.steps(), Long.MAX_VALUE / LIMITS_SHARED) * LIMITS_SHARED;
        return new Trials(
                verdict.rules().table.choices(),
                PreparedClues.constraints(ofWholeGrid),
                verdict.board().values,
                clues.stream().map(PreparedClues::constraints).toList(),
                Budget.ofSteps(steps, limit.beforeLongWork()));
    }

    Selection selection(BitSet parts) {
        BitSet cellParts = parts.get(0, cells.size());
        BitSet clueParts = parts.get(cells.size(), cells.size() + clues.size());
        return new Selection(
                cellParts.stream().mapToObj(cells::get).toList(),
                clueParts.stream().mapToObj(clues::get).map(Draft::joined).toList());
    }

    private static Clue joined(List<Entry> pieces) {
        return Clue.joined(pieces.stream().map(Entry::clue).toList())
                .numbered(pieces.get(0).index());
    }
}
