package sudoku.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Random places and numbers for clues on one grid. */
record Dice(BoxShape box, Rules grid, Random random) {
    Dice(BoxShape box, long seed) {
        this(box, Rules.boxes(box), new Random(seed));
    }

    int size() {
        return box.size();
    }

    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    Cell cell() {
        return new Cell(between(1, size()), between(1, size()));
    }

    /** Different cells, anywhere. */
    List<Cell> cells(int least, int most) {
        return Boards.shuffled(size() * size(), random).stream()
                .limit(between(least, most))
                .map(at -> Cell.at(at, size()))
                .toList();
    }

    /** A king's walk, which may come back to a cell. */
    List<Cell> line(int least, int most) {
        List<Cell> line = new ArrayList<>(List.of(cell()));
        for (int length = between(least, most); line.size() < length; ) {
            Cell next = cell();
            Cell last = line.get(line.size() - 1);
            if (Math.max(Math.abs(next.row() - last.row()), Math.abs(next.column() - last.column())) == 1) {
                line.add(next);
            }
        }
        return line;
    }

    /** A place beside the grid, and then the row or column that is seen from there. */
    List<Cell> view() {
        int lane = between(1, size());
        boolean fromFarSide = random.nextBoolean();
        boolean alongRow = random.nextBoolean();
        return IntStream.rangeClosed(0, size())
                .map(step -> fromFarSide ? size() + 1 - step : step)
                .mapToObj(at -> alongRow ? new Cell(lane, at) : new Cell(at, lane))
                .toList();
    }

    List<Cell> everyCell() {
        return IntStream.range(0, size() * size())
                .mapToObj(at -> Cell.at(at, size()))
                .toList();
    }

    int boxOf(Cell cell) {
        return (cell.row() - 1) / box.rows() * size() + (cell.column() - 1) / box.columns();
    }

    /** The board with about one cell in so many kept. */
    Board partOf(Board board, int oneIn) {
        return Boards.of(size(), at -> random.nextInt(oneIn) == 0 ? board.valueAt(at) : Board.BLANK);
    }
}
