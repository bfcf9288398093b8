package example;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/** A driven adapter over a cursor, such as a database's. A game's line is its place in the cursor. */
final class SavedGames implements BoardSource {
    interface Game {
        int[][] cells();
    }

    private final Iterator<? extends Game> cursor;
    private long taken;

    SavedGames(Iterator<? extends Game> cursor) {
        this.cursor = cursor;
    }

    @Override
    public @Nullable Batch next() {
        List<Game> games = new ArrayList<>();
        while (games.size() < 1000 && cursor.hasNext()) {
            games.add(cursor.next());
        }
        long first = taken + 1;
        taken += games.size();
        return games.isEmpty()
                ? null
                : () -> IntStream.range(0, games.size())
                        .mapToObj(i -> parse(first + i, games.get(i)))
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
