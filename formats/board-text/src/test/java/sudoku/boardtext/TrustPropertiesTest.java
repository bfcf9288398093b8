package sudoku.boardtext;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.RandomBoards.pick;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import sudoku.boardtext.Reading.Entry;

/** No board is overlooked, and none is judged by where it stands. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class TrustPropertiesTest {
    /** The layout is decided from so many bytes at most. */
    private static final int HEAD = 64 * 1024;

    @Property(seed = "4", tries = 40)
    void anInputThatPassesDoesNotOnceAnInvalidBoardIsAdded(@ForAll Layout layout, @ForAll long seed) {
        Random random = new Random(seed);
        int size = RandomBoards.size(random);
        String text = layout.write(Stream.generate(() -> layout.tokens(RandomBoards.valid(size, random)))
                .limit(1 + random.nextInt(3))
                .toList());
        byte[] input = text.getBytes(UTF_8);
        assertThat(Reading.passes(input)).as(text).isTrue();

        for (int offset : List.of(0, random.nextInt(input.length), input.length)) {
            Intruder intruder = Intruder.any(random);
            assertThat(Reading.passes(intruder.into(input, offset)))
                    .as("%s at byte %d of%n%s", intruder, offset, text)
                    .isFalse();
        }
    }

    @Property(seed = "5", tries = 4)
    void anInvalidBoardIsNoticedAtTheEndOfTheHeadAndPastIt(@ForAll Layout layout, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] input = layout.write(moreThanAHead(layout, 9, random)).getBytes(UTF_8);
        assertThat(Reading.passes(input)).isTrue();

        for (int offset : List.of(HEAD - random.nextInt(200), HEAD + random.nextInt(input.length - HEAD + 1))) {
            Intruder intruder = Intruder.any(random);
            assertThat(Reading.passes(intruder.into(input, offset)))
                    .as("%s at byte %d", intruder, offset)
                    .isFalse();
        }
    }

    @Property(seed = "6", tries = 8)
    void aRecordIsReadTheSameAtTheStartInTheHeadAndPastIt(@ForAll Layout layout, @ForAll long seed) {
        Random random = new Random(seed);
        int size = pick(List.of(4, 6, 9, 9, 9, 16), random);
        List<List<String>> record = layout.tokens(RandomBoards.invalid(size, random));
        List<String> row = pick(record, random);
        switch (random.nextInt(4)) {
            case 0 -> row.remove(random.nextInt(size));
            case 1 -> row.add(random.nextInt(size), layout.token.apply(1));
            case 2 -> row.set(random.nextInt(size), layout.token.apply(25));
            default -> {}
        }
        List<List<List<String>>> boards = moreThanAHead(layout, size, random);
        List<Integer> places = List.of(0, 2 + random.nextInt(boards.size() - 2), boards.size() + 2);
        places.forEach(place -> boards.add(place, record));

        List<Entry> entries = Reading.of(layout.write(boards)).entries();

        assertThat(entries.size()).as("entries with %s", record).isEqualTo(boards.size());
        assertThat(places.stream().map(entries::get).map(TrustPropertiesTest::apartFromItsLine))
                .as("%s", record)
                .containsOnly(apartFromItsLine(entries.get(0)));
    }

    private static String apartFromItsLine(Entry entry) {
        return entry.board() != null
                ? entry.puzzle() + ">" + entry.board()
                : entry.error().replaceAll("line \\d+", "line");
    }

    private static List<List<List<String>>> moreThanAHead(Layout layout, int size, Random random) {
        List<List<String>> board = layout.tokens(RandomBoards.valid(size, random));
        int bytesOfOne = layout.write(List.of(board, board)).getBytes(UTF_8).length
                - layout.write(List.of(board)).getBytes(UTF_8).length;
        return new ArrayList<>(Collections.nCopies((HEAD + HEAD / 8) / bytesOfOne + 3, board));
    }
}
