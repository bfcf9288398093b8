package example;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/** A driven adapter over games that have been fetched, as from a database. */
final class SavedGames implements BoardSource {
    interface Game {
        int[][] cells();
    }

    private final List<? extends Game> games;
    private final long firstLine;
    private int taken;

    SavedGames(List<? extends Game> games, long firstLine) {
        this.games = games;
        this.firstLine = firstLine;
    }

    @Override
    public @Nullable Batch next() {
        int from = taken;
        int to = Math.min(from + 1000, games.size());
        taken = to;
        return from == to
                ? null
                : () -> IntStream.range(from, to)
                        .mapToObj(i -> parse(firstLine + i, games.get(i)))
                        .toList();
    }

    private static Entry parse(long line, Game game) {
        try {
            return new Submission(line, Board.of(game.cells()), null);
        } catch (MalformedBoardException e) {
            return new Unreadable(line, e.getMessage());
        }
    }
}
