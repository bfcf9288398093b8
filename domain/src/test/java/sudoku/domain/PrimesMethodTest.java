package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import net.jqwik.api.Example;

class PrimesMethodTest extends MethodContract {
    @Override
    Method method() {
        return Method.PRIMES;
    }

    @Override
    int largestSize() {
        return 15;
    }

    @Example
    void refusesASizeWhoseProductsWouldOverflow() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> method().judge(Boards.of(16, at -> 0), Rules.classic(16)))
                .withMessageContaining("primes overflows 64 bits past 15x15");
    }
}
