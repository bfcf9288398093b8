package sudoku.boardtext.internal.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.read;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** Which fields state a rule. */
class RuleKeyTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "killercage",
                "thermometer",
                "arrow",
                "antiknight",
                "antiking",
                "nonconsecutive",
                "cages",
                "diagonal",
                "diagonal+",
                "diagonal-",
                "disjointgroups",
                "negative",
                "extraregion",
                "difference",
                "ratio",
                "xv",
                "quadruple",
                "odd",
                "even",
                "maximum",
                "minimum",
                "palindrome",
                "betweenline",
                "clone",
                "littlekillersum",
                "sandwichsum",
                "renban",
                "whispers",
                "regionsumline",
                "entropicline",
                "modularline",
                "lockout",
                "zipperline",
                "slowthermometer",
                "nabner",
                "doublearrow",
                "xsum",
                "skyscraper",
                "columnindexer",
                "rowindexer",
                "boxindexer",
                "numberedroom",
                "disjoint_groups",
                "german_whispers",
                "Thermos",
                "kropkiDots",
                "isKiller",
                "sandwiches"
            })
    void aRuleThatIsTrueOrAListIsStatedByItsNameAsTyped(String rule) {
        Reading reading = read(json("""
                {'grid':'<A>','RULE':false}
                {'grid':'<A>','RULE':true}
                {'grid':'<B>','RULE':[]}
                {'grid':'<B>','RULE':[{'cells':['R2C2','R2C3']}]}
                """).replace("RULE", rule));

        assertThat(reading.boards()).containsExactly(A, "!", B, "!");
        assertThat(reading.errors()).allMatch(error -> error.contains(rule));
    }

    @Test
    void aNumberSetsOnlyARuleWhoseNameCanMeanNothingElse() {
        assertThat(read(json("{'grid':'<A>','ratio':0.5,'minimum':'17'}\n{'grid':'<A>','antiking':1}"))
                        .boards())
                .containsExactly(A, "!");
    }

    @Test
    void aColumnSetsARuleAsAKeyDoes() {
        assertThat(read("board,diagonal\n<A>,False\n<B>,True\n").boards()).containsExactly(A, "!");
    }

    @Test
    void theOptionForDiagonalsSettlesThatKeyAlone() {
        String records = json("{'grid':'<A>','diagonal':true}\n{'grid':'<A>','diagonal+':true}");

        assertThat(read(records, "diagonal", "true").boards()).containsExactly(A, "!");
        assertThat(read(records).errors()).containsExactly("1: other rules: [diagonal]", "2: other rules: [diagonal+]");
    }
}
