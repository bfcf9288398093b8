package sudoku.application;

import sudoku.domain.Board;
import sudoku.domain.Rules;

/** 4×4 boards, one of each kind. */
public final class Examples {
    public static final Criteria FOUR = Criteria.of(Rules.classic(4));
    public static final Board SOLVED = board("1234 3412 2143 4321");
    public static final Board ONE_WAY = board(".234 3412 2143 4321");
    public static final Board TWO_WAYS = board(".2.4 .4.2 2143 4321");
    public static final Board NO_WAY = board("123. ...4 .... ....");
    public static final Board INVALID = board("11.. .... .... ....");

    private Examples() {}

    public static Board board(String rows) {
        return Board.parse(rows.replace(" ", ""));
    }
}
