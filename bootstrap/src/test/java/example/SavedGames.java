package example;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/** A driven adapter over a cursor, such as a database's. A game's id stands in for the line. */
final class SavedGames implements BoardSource {
    interface Game {
        long id();

        int[][] cells();
    }

    private final Iterator<? extends Game> cursor;

    SavedGames(Iterator<? extends Game> cursor) {
        this.cursor = cursor;
    }

    @Override
    public @Nullable Batch next() {
        List<Game> games = new ArrayList<>();
        while (games.size() < 1000 && cursor.hasNext()) {
            games.add(cursor.next());
        }
        return games.isEmpty()
                ? null
                : () -> games.stream().map(SavedGames::parse).toList();
    }

    private static Entry parse(Game game) {
        try {
            return new Submission(game.id(), Board.of(game.cells()), null);
        } catch (MalformedBoardException e) {
            return new Unreadable(game.id(), e.getMessage());
        }
    }
}
