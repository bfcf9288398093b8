package sudoku.domain;

class BitmaskMethodTest extends MethodContract {
    @Override
    Method method() {
        return Method.BITMASK;
    }

    @Override
    int largestSize() {
        return 25;
    }
}
