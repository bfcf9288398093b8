package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.adapters.http.HttpLimits;

class LimitOptionTest {
    @Test
    void everyLimitHasAnOptionOfItsNameThatSetsIt() {
        assertThat(Stream.of(HttpLimits.class.getMethods())
                        .filter(method -> method.getReturnType() == HttpLimits.class))
                .hasSize(LimitOption.values().length)
                .allSatisfy(with -> assertThat(optionFor(with).set(HttpLimits.DEFAULT, 7))
                        .usingRecursiveComparison()
                        .isEqualTo(with.invoke(
                                HttpLimits.DEFAULT, with.getName().endsWith("Time") ? Duration.ofSeconds(7) : 7)));
    }

    @Test
    void aValueThatWouldWrapAroundIsRefused() {
        assertThatThrownBy(() -> LimitOption.BOARD_BYTES.set(HttpLimits.DEFAULT, (1L << 32) + 1))
                .isInstanceOf(IllegalArgumentException.class);
    }

    private static LimitOption optionFor(Method with) {
        String words = with.getName().replace("Time", "Seconds").replaceAll("[A-Z]", "_$0");
        return LimitOption.valueOf(words.substring("with_".length()).toUpperCase(Locale.ROOT));
    }
}
