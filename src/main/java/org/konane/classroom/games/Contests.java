package org.konane.classroom.games;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.konane.classroom.Classes;
import org.konane.classroom.NotAllowedException;
import org.konane.classroom.Pupil;
import org.konane.classroom.Pupils;
import org.konane.classroom.Room;
import org.konane.engine.Level;
import org.konane.learner.SignIns;
import org.konane.learner.Visitor;
import org.konane.play.Computer;
import org.konane.play.GameRecord;
import org.konane.play.HostedGames;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.Opening;
import org.konane.rules.Size;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Pairs a class and runs its rounds. Each method throws {@link NotAllowedException} unless the visitor teaches it. */
@Service
public class Contests {
    private static final Set<Room.Status> PRESENT = Set.of(Room.Status.WORKING, Room.Status.STUCK, Room.Status.DONE);
    private static final Computer STAND_IN = new Computer(Colour.WHITE, Level.of(1));

    private final Classes classes;
    private final Pupils pupils;
    private final Room room;
    private final SignIns signIns;
    private final HostedGames games;
    private final ContestStore store;
    private final TransactionTemplate transactions;

    Contests(
            Classes classes,
            Pupils pupils,
            Room room,
            SignIns signIns,
            HostedGames games,
            ContestStore store,
            TransactionTemplate transactions) {
        this.classes = classes;
        this.pupils = pupils;
        this.room = room;
        this.signIns = signIns;
        this.games = games;
        this.store = store;
        this.transactions = transactions;
    }

    public Optional<Contest> of(Visitor visitor, long classId) {
        Map<Long, Contest.Player> players = pupils.all(visitor, classId).stream()
                .collect(Collectors.toMap(Pupil::id, pupil -> new Contest.Player(pupil.id(), pupil.name())));
        return store.header(classId)
                .map(header -> new Contest(
                        header.format(), Size.parse(header.board()), header.rounds(), pairings(classId, players)));
    }

    /**
     * Pairs those who are online at random, and sends their screens to the games. Partners on one device play each
     * other in a friendly round, and as one player in a tournament. Does nothing while a contest is running.
     *
     * @return false if nobody is online
     */
    public boolean start(Visitor visitor, long classId, Format format, Size size) {
        List<Long> online = room.desks(visitor, classId).stream()
                .filter(desk -> PRESENT.contains(desk.status()))
                .map(Room.Desk::pupilId)
                .toList();
        Map<Long, Long> partnersByHost = signIns.partnersAmong(online);
        Map<Long, Long> sharing = format == Format.FRIENDLY ? partnersByHost : Map.of();
        List<Long> players = new ArrayList<>(online);
        players.removeIf(id -> partnersByHost.containsValue(id) || sharing.containsKey(id));
        Collections.shuffle(players);
        List<Table> tables = new ArrayList<>(Draw.of(players, List.of()));
        sharing.forEach((host, partner) -> tables.add(Table.of(host, partner)));
        if (!tables.isEmpty()) {
            deal(visitor, classId, () -> {
                store.insert(
                        classId,
                        new ContestStore.Header(
                                format, size.toString(), format.roundsFor(Math.max(2, players.size()))));
                seat(classId, 1, size, tables, sharing.keySet());
            });
        }
        return !tables.isEmpty();
    }

    /** Does nothing unless {@code finishedRound} is the latest, is over, and is not the last. */
    public void nextRound(Visitor visitor, long classId, int finishedRound) {
        of(visitor, classId)
                .filter(contest ->
                        contest.round() == finishedRound && contest.gamesOpen() == 0 && contest.hasAnotherRound())
                .ifPresent(contest -> deal(
                        visitor,
                        classId,
                        () -> seat(
                                classId,
                                finishedRound + 1,
                                contest.size(),
                                Draw.of(contest.stillPlaying(), contest.tables()),
                                Set.of())));
    }

    /** Ends an unfinished game of this round in one side's favour, as when a pupil has had to leave. */
    public void award(Visitor visitor, long classId, String gameId, Colour winner) {
        if (of(visitor, classId).stream()
                .flatMap(contest -> contest.current().stream())
                .noneMatch(pairing -> pairing.gameId().equals(Optional.of(gameId)))) {
            throw new NotAllowedException();
        }
        games.resignFor(gameId, winner.opponent());
    }

    /** Clears the teacher's screen. Unfinished games stay with their players. */
    public void end(Visitor visitor, long classId) {
        store.delete(classes.require(visitor, classId).id());
    }

    private void deal(Visitor visitor, long classId, Runnable round) {
        try {
            transactions.executeWithoutResult(status -> round.run());
        } catch (DuplicateKeyException dealtByAnotherTap) {
            return;
        }
        classes.sendOnErrands(visitor, classId);
    }

    private void seat(long classId, int round, Size size, List<Table> tables, Set<Long> sharedDevices) {
        Game start = Game.start(size, Opening.PIKO);
        List<ContestStore.Row> rows = new ArrayList<>();
        for (Table table : tables) {
            long black = table.black();
            String gameId = table.white()
                    .map(white -> games.start(
                            GameRecord.betweenPeople(start),
                            Map.of(Colour.BLACK, black, Colour.WHITE, sharedDevices.contains(black) ? black : white)))
                    .orElseGet(() -> games.start(GameRecord.against(STAND_IN, start), Map.of(Colour.BLACK, black)));
            rows.add(new ContestStore.Row(
                    round, rows.size() + 1, black, table.white().orElse(null), gameId));
        }
        store.insertRound(classId, rows);
    }

    private List<Contest.Pairing> pairings(long classId, Map<Long, Contest.Player> players) {
        List<ContestStore.Row> rows = store.rows(classId);
        Map<String, GameRecord> records = games.records(
                rows.stream().flatMap(row -> Stream.ofNullable(row.gameId())).toList());
        return rows.stream()
                .map(row -> new Contest.Pairing(
                        row.round(),
                        row.tableNumber(),
                        Optional.ofNullable(row.blackPupil()).map(players::get),
                        Optional.ofNullable(row.whitePupil()).map(players::get),
                        Optional.ofNullable(row.gameId()),
                        Optional.ofNullable(row.gameId()).map(records::get)))
                .toList();
    }
}
