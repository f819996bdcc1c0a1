package org.konane.classroom.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Pairs a round: neighbours in the ranking meet, nobody meets twice or has two byes if it can be helped. */
final class Draw {
    private final List<Table> earlier;

    private Draw(List<Table> earlier) {
        this.earlier = earlier;
    }

    /** {@code ranking} has the best first. */
    static List<Table> of(List<Long> ranking, List<Table> earlier) {
        return new Draw(earlier).pair(new ArrayList<>(ranking));
    }

    private List<Table> pair(List<Long> players) {
        Optional<Long> odd = players.size() % 2 == 0 ? Optional.empty() : Optional.of(nextForABye(players));
        odd.ifPresent(players::remove);
        List<Table> tables = new ArrayList<>(
                seat(players, true).or(() -> seat(players, false)).orElseThrow());
        odd.map(Table::bye).ifPresent(tables::add);
        return tables;
    }

    /** The lowest ranked of those with the fewest. */
    private long nextForABye(List<Long> players) {
        return players.stream()
                .reduce((higher, lower) -> byes(lower) <= byes(higher) ? lower : higher)
                .orElseThrow();
    }

    /** Backtracks, which stays cheap because there are few rounds and so few pairs to avoid. */
    private Optional<List<Table>> seat(List<Long> players, boolean strangersOnly) {
        if (players.isEmpty()) {
            return Optional.of(new ArrayList<>());
        }
        long top = players.get(0);
        for (long other : players.subList(1, players.size())) {
            if (strangersOnly && earlier.stream().anyMatch(table -> table.seats(top) && table.seats(other))) {
                continue;
            }
            Optional<List<Table>> rest =
                    seat(players.stream().filter(id -> id != top && id != other).toList(), strangersOnly);
            if (rest.isPresent()) {
                rest.get()
                        .add(0, gamesAsBlack(top) <= gamesAsBlack(other) ? Table.of(top, other) : Table.of(other, top));
                return rest;
            }
        }
        return Optional.empty();
    }

    private long byes(long pupil) {
        return earlier.stream().filter(Table.bye(pupil)::equals).count();
    }

    private long gamesAsBlack(long pupil) {
        return earlier.stream()
                .filter(table -> table.black() == pupil && !table.isBye())
                .count();
    }
}
