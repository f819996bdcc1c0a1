package org.konane.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.konane.rules.Colour;
import org.konane.rules.Position;
import org.konane.rules.Size;
import org.konane.solver.table.DistanceTable;
import org.konane.solver.table.Table;
import org.konane.solver.table.TableShelf;
import org.konane.solver.table.TableWriter;
import org.konane.testing.RandomPositions;

class SearchTest {
    private static final long NO_MEMORY = 0;
    private static final long ENOUGH_MEMORY = 1 << 24;

    private final Random random = new Random(4);

    private static Meter unlimited() {
        return new Meter(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /** 5×6 is the smallest board with enough stones for lookahead and mirror images to come into play. */
    @Test
    void proofsFromNearTheStartAgreeWithTheTable(@TempDir Path folder) throws IOException {
        Size size = new Size(5, 6);
        TableWriter.save(size, folder, done -> {});
        TableShelf shelf = new TableShelf(null);
        shelf.load(folder, warning -> {});
        Table table = shelf.tableFor(size).orElseThrow();
        Prover prover = new Prover(size, unlimited(), ENOUGH_MEMORY, Milestones.IGNORED);

        for (int trial = 0; trial < 300; trial++) {
            Position position =
                    Position.of(size, Colour.BLACK, lua -> random.nextInt(8) > 0, Colour.values()[trial % 2]);

            assertThat(prover.moverWins(position)).as("%s", position).isEqualTo(table.moverWins(position));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x5", "6x4", "3x8"})
    void aMemoThatKeepsForgettingChangesNoAnswer(String text) {
        Size size = Size.parse(text);
        DistanceTable table = DistanceTable.build(size);
        Search search = new Search(size, null, unlimited(), NO_MEMORY, Milestones.IGNORED);

        for (int trial = 0; trial < 1000; trial++) {
            Position position = RandomPositions.filling(random, size);
            int plies = table.plies(position);
            int horizon = random.nextInt(16);

            assertThat(search.prevails(position, Search.FOREVER))
                    .as("%s", position)
                    .isEqualTo(plies % 2 == 1);
            assertThat(search.prevails(position, horizon))
                    .as("%s within %d", position, horizon)
                    .isEqualTo(plies <= horizon ? plies % 2 == 1 : horizon % 2 == 0);
        }
    }

    @Test
    void aLargeBoardMakesTheSameMovesAsTheRules() {
        for (int trial = 0; trial < 300; trial++) {
            Position position = RandomPositions.any(random, Size.LONGEST_SIDE);
            LargeBoard board = new LargeBoard(position.size());
            long[][] expected = position.jumps().stream()
                    .map(jump -> {
                        board.set(position.play(jump));
                        return stonesOf(board);
                    })
                    .toArray(long[][]::new);
            board.set(position);
            MoveStack moves = new MoveStack();
            board.addMovesTo(moves);
            long[][] reached = new long[moves.size()][];
            for (int place = 0; place < moves.size(); place++) {
                board.toggle(moves.move(place));
                reached[place] = stonesOf(board);
                board.toggle(moves.move(place));
            }
            Arrays.sort(expected, Arrays::compare);
            Arrays.sort(reached, Arrays::compare);

            assertThat(reached).as("%s", position).isDeepEqualTo(expected);
            assertThat(board.canMove()).isEqualTo(expected.length > 0);
        }
    }

    private static long[] stonesOf(Board board) {
        long[] key = new long[board.keyLength()];
        board.writeStones(key);
        return key;
    }

    @Test
    void bothKindsOfBoardOrderMovesAlike() {
        for (int trial = 0; trial < 300; trial++) {
            Position position = RandomPositions.any(random, 8);
            Board small = new SmallBoard(new Grid(position.size()));
            Board large = new LargeBoard(position.size());
            small.set(position);
            large.set(position);

            assertThat(large.promise()).as("%s", position).isEqualTo(small.promise());
        }
    }

    @Test
    void theOutcomeMemoKeepsItsAnswersAsItGrows() {
        OutcomeMemo memo = new OutcomeMemo(ENOUGH_MEMORY);
        Map<Long, Boolean> told = new HashMap<>();
        random.longs(20_000).forEach(stones -> told.put(stones, random.nextBoolean()));
        told.forEach((stones, wins) -> memo.record(stones, 1, wins, 1));

        told.forEach((stones, wins) -> {
            assertThat(memo.outcomeOf(stones, 1)).isNotEqualTo(wins ? OutcomeMemo.LOSS : OutcomeMemo.WIN);
            assertThat(memo.outcomeOf(stones, 0)).isEqualTo(OutcomeMemo.UNKNOWN);
        });
        assertThat(told.keySet().stream().filter(stones -> memo.outcomeOf(stones, 1) != OutcomeMemo.UNKNOWN))
                .hasSizeGreaterThan(19_000);
    }
}
