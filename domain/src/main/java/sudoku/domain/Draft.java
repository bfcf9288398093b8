package sudoku.domain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A puzzle that is searched with some of its parts left out. A part is a filled cell or a clue. Not thread-safe. */
final class Draft {
    private final Verdict verdict;
    private final SearchLimit limit;
    private final List<Cell> cells = new ArrayList<>();
    private final List<Clue> clues;
    private final List<Clue> always = new ArrayList<>();
    private long stepsLeft;

    Draft(Verdict verdict, SearchLimit limit) {
        this.verdict = verdict;
        this.limit = limit;
        this.stepsLeft = Math.min(limit.steps(), Long.MAX_VALUE / 4) * 4;
        Board board = verdict.board();
        for (int position = 0; position < board.size() * board.size(); position++) {
            if (board.valueAt(position) != Board.BLANK) {
                cells.add(Cell.at(position, board.size()));
            }
        }
        Map<Clue, Clue> joined = new TreeMap<>(Comparator.comparing(Clue::rule).thenComparingInt(Clue::index));
        PreparedClues prepared = verdict.rules().prepared;
        for (Clue clue : prepared == null ? List.<Clue>of() : prepared.numberedClues()) {
            if (clue.isOfWholeGrid) {
                always.add(clue);
            } else {
                joined.merge(clue, clue, Clue::joinedWith);
            }
        }
        clues = List.copyOf(joined.values());
        limit.beforeLongWork().run();
    }

    BitSet allParts() {
        BitSet all = new BitSet();
        all.set(0, cells.size() + clues.size());
        return all;
    }

    Solutions.Count count(BitSet parts) {
        Selection kept = selection(parts);
        int size = verdict.board().size();
        byte[] values = new byte[size * size];
        kept.cells()
                .forEach(cell ->
                        values[cell.position(size)] = (byte) verdict.board().value(cell));
        Rules rules = verdict.rules().withoutClues().withClues(always).withClues(kept.clues());
        Search search = new Search(rules, Math.min(stepsLeft, limit.steps()));
        Solutions.Count count = Solutions.of(Board.of(size, values, 0), search).count();
        stepsLeft -= search.steps();
        return count;
    }

    Selection selection(BitSet parts) {
        return new Selection(
                parts.get(0, cells.size()).stream().mapToObj(cells::get).toList(),
                parts.get(cells.size(), cells.size() + clues.size()).stream()
                        .mapToObj(clues::get)
                        .toList());
    }
}
