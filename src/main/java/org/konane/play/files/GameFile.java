package org.konane.play.files;

import static org.konane.rules.InvalidInputException.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.konane.engine.Level;
import org.konane.play.Computer;
import org.konane.play.GameRecord;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.InvalidInputException;
import org.konane.rules.Move;
import org.konane.rules.Opening;
import org.konane.rules.Position;
import org.konane.rules.Size;

/** Writes and reads a whole game as text that a person can read. */
public final class GameFile {
    private static final int FORMAT = 1;
    private static final Pattern TITLE = Pattern.compile("(?iu)k[oō]nane game\\W++format\\W*+([0-9]{1,6})\\W*+");

    /** A line that starts with a lua is moves, whatever follows. */
    private static final Pattern HEADER = Pattern.compile("(?![a-zA-Z][0-9])(\\p{L}[^:]*+):\\s*+(.*)");

    private static final Pattern MOVES_KEY = Pattern.compile("moves?[ 0-9]*+");
    private static final Pattern TWO_MOVES = Pattern.compile("(?i)\\s*+[a-z][0-9][a-z0-9-]*+\\s++[a-z][0-9]");
    private static final Pattern COMPUTER = Pattern.compile("(?i)computer\\W++level\\W*+([0-9]{1,6})");
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?<!\\S)[0-9]++[.)]++");
    private static final Pattern DASH = Pattern.compile(" ?\\p{Pd} ?");
    private static final Set<String> KEYS = Set.of("board", "opening", "start", "black", "white", "result");

    private final Map<String, Line> headers = new HashMap<>();
    private final List<Line> moveLines = new ArrayList<>();

    private GameFile(List<Line> body) {
        for (Line line : body) {
            Matcher header = HEADER.matcher(line.text());
            if (header.matches()) {
                note(header.group(1), new Line(line.number(), header.group(2)));
            } else {
                moveLines.add(line);
            }
        }
    }

    private void note(String name, Line value) {
        String key = name.strip().toLowerCase(Locale.ROOT);
        if (KEYS.contains(key)) {
            if (headers.put(key, value) != null) {
                throw value.fault(quote(name) + " is given twice");
            }
        } else if (MOVES_KEY.matcher(key).matches()) {
            // A bare number only counts the moves.
            if (!value.text().matches("[0-9]+")) {
                moveLines.add(value);
            }
        } else if (TWO_MOVES.matcher(notation(value)).lookingAt()) {
            throw value.fault("moves follow " + quote(name) + ": take the name away to play them, or put # before it");
        }
    }

    private static String notation(Line moves) {
        return DASH.matcher(MOVE_NUMBER.matcher(moves.text()).replaceAll(" "))
                .replaceAll("-")
                .replace(',', ' ');
    }

    /** Whether the text says that it is a game, in any version of the format. */
    public static boolean isGame(String text) {
        return Line.allOf(text).stream().anyMatch(GameFile::isTitle);
    }

    /** The game, or an {@link InvalidInputException} that names the line and move at fault. */
    public static GameRecord read(String text) {
        List<Line> lines = Line.allOf(text).stream()
                .filter(line -> !line.isComment())
                .dropWhile(line -> !isTitle(line))
                .toList();
        if (lines.isEmpty()) {
            throw new InvalidInputException("a game begins with the line " + quote(title()));
        }
        Line title = lines.get(0);
        int format = Integer.parseInt(TITLE.matcher(title.text()).replaceFirst("$1"));
        if (format != FORMAT) {
            throw title.fault("this is format " + format + ", and this version of the app reads format " + FORMAT);
        }
        return new GameFile(lines.subList(1, lines.size())).record();
    }

    public static String write(GameRecord record) {
        Game game = record.game();
        Position start = game.rewoundTo(0).position();
        StringBuilder text = new StringBuilder(title() + "\nBoard: " + start.size() + "\n");
        text.append(game.opening().map(opening -> "Opening: " + opening).orElse("Start: " + start));
        for (Colour side : Colour.values()) {
            String player = record.levelOf(side)
                    .map(level -> "computer, level " + level.number())
                    .orElse("person");
            text.append('\n').append(name(side)).append(": ").append(player);
        }
        text.append("\nResult: ").append(result(record)).append('\n');
        List<Move> moves = game.moves();
        for (int ply = 0; ply < moves.size(); ply++) {
            text.append(ply % 2 == 0 ? "\n" + (ply / 2 + 1) + ". " : " ").append(moves.get(ply));
        }
        return moves.isEmpty() ? text.toString() : text + "\n";
    }

    static String name(Colour side) {
        return side == Colour.BLACK ? "Black" : "White";
    }

    private static String title() {
        return "Kōnane game, format " + FORMAT;
    }

    private static boolean isTitle(Line line) {
        return TITLE.matcher(line.text()).matches();
    }

    private static String result(GameRecord record) {
        return record.resigned()
                .map(side -> name(side) + " resigned")
                .or(() -> record.winner().map(side -> name(side) + " won"))
                .orElse("unfinished");
    }

    private GameRecord record() {
        Game game = start();
        for (Line line : moveLines) {
            Game before = game;
            game = line.read(() -> before.playAll(notation(line)));
        }
        GameRecord played = new GameRecord(game, computer(), Optional.empty());
        return header("result").map(line -> withResult(played, line)).orElse(played);
    }

    private Game start() {
        Optional<Line> board = header("board");
        Optional<Line> start = header("start");
        Optional<Line> rule = header("opening");
        if (start.isEmpty()) {
            Line size = board.orElseThrow(() -> new InvalidInputException("a line such as \"Board: 6x6\" is missing"));
            Opening opening = rule.map(line -> line.read(() -> Opening.parse(line.text())))
                    .orElse(Opening.PIKO);
            return size.read(() -> Game.start(Size.parse(size.text()), opening));
        }
        if (rule.isPresent()) {
            throw rule.get().fault("a game with a Start has no Opening: keep one");
        }
        Position position = start.get().read(() -> Position.parse(start.get().text()));
        board.filter(line -> !line.read(() -> Size.parse(line.text())).equals(position.size()))
                .ifPresent(line -> {
                    throw line.fault("the Start is " + position.size() + ", not " + quote(line.text()));
                });
        return Game.from(position);
    }

    private Optional<Computer> computer() {
        Optional<Computer> black = computerPlaying(Colour.BLACK);
        Optional<Computer> white = computerPlaying(Colour.WHITE);
        if (black.isPresent() && white.isPresent()) {
            throw header("white").orElseThrow().fault("both sides are the computer: make one a person");
        }
        return black.or(() -> white);
    }

    private Optional<Computer> computerPlaying(Colour side) {
        return header(side.toString()).flatMap(line -> {
            Matcher level = COMPUTER.matcher(line.text());
            return level.matches()
                    ? Optional.of(new Computer(side, line.read(() -> Level.of(Integer.parseInt(level.group(1))))))
                    : Optional.empty();
        });
    }

    /** The result is checked against the moves, which catches a file that has lost its end. */
    private static GameRecord withResult(GameRecord played, Line said) {
        Stream<GameRecord> resignations = played.isOver()
                ? Stream.empty()
                : Arrays.stream(Colour.values()).map(played::resignedBy);
        return Stream.concat(Stream.of(played), resignations)
                .filter(record -> result(record).equalsIgnoreCase(said.text().replaceAll("\\s+", " ")))
                .findFirst()
                .orElseThrow(() -> said.fault("the result is given as " + quote(said.text()) + ", but the moves say "
                        + quote(result(played))));
    }

    private Optional<Line> header(String key) {
        return Optional.ofNullable(headers.get(key));
    }
}
