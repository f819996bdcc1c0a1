package org.konane.engine;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.rules.Position;
import org.konane.rules.Size;

/** The 6×6 opening book: positions that the mover is proven to lose. {@link BookMaker} says which are in it. */
final class Book {
    static final Size SIZE = new Size(6, 6);

    private static final int SIDE = SIZE.width();
    private static final int BITS_A_BYTE = 7;
    private static final int MORE = 1 << BITS_A_BYTE;

    /** Sorted keys. */
    private final long[] lost;

    Book(LongStream lost) {
        this.lost = lost.sorted().toArray();
    }

    /** The one that comes with the program. */
    static Book shipped() {
        return Shipped.BOOK;
    }

    /** The first of these moves that the book knows to win. */
    Optional<Move> winningMove(Game game, List<Move> moves) {
        if (!game.position().size().equals(SIZE)) {
            return Optional.empty();
        }
        return moves.stream().filter(move -> isLost(game.play(move))).findFirst();
    }

    /** Whether the book knows that the mover loses. */
    boolean isLost(Game game) {
        if (!game.position().size().equals(SIZE)) {
            return false;
        }
        if (!game.isLifting()) {
            return Arrays.binarySearch(lost, key(game.position())) >= 0;
        }
        return game.legalMoves().stream()
                .map(game::play)
                .allMatch(next -> winningMove(next, next.legalMoves()).isPresent());
    }

    /** One number for a position and its reflections and rotations, with either colouring. */
    static long key(Position position) {
        // A mirror changes the colour of the top left lua. Of the eight images, take the four where it is the mover's.
        boolean mirrored = position.mover() != position.corner();
        long rows = 0;
        long columns = 0;
        for (int index = 0; index < SIZE.area(); index++) {
            if (position.hasStone(SIZE.luaAt(index))) {
                int row = index / SIDE;
                int column = mirrored ? SIDE - 1 - index % SIDE : index % SIDE;
                rows |= 1L << (row * SIDE + column);
                columns |= 1L << (column * SIDE + row);
            }
        }
        return Math.min(Math.min(rows, halfTurn(rows)), Math.min(columns, halfTurn(columns)));
    }

    private static long halfTurn(long stones) {
        return Long.reverse(stones) >>> (Long.SIZE - SIZE.area());
    }

    static Position positionOf(long key) {
        return Position.of(SIZE, Colour.BLACK, lua -> ((key >>> SIZE.indexOf(lua)) & 1) != 0, Colour.BLACK);
    }

    /** The gaps between the keys, seven bits a byte, lowest first. */
    byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        long previous = 0;
        for (long key : lost) {
            long gap = key - previous;
            for (; gap >= MORE; gap >>>= BITS_A_BYTE) {
                bytes.write((int) (gap % MORE) + MORE);
            }
            bytes.write((int) gap);
            previous = key;
        }
        return bytes.toByteArray();
    }

    static Book fromBytes(byte[] bytes) {
        LongStream.Builder keys = LongStream.builder();
        long key = 0;
        int shift = 0;
        for (byte each : bytes) {
            key += (long) (each & (MORE - 1)) << shift;
            shift += BITS_A_BYTE;
            if ((each & MORE) == 0) {
                keys.add(key);
                shift = 0;
            }
        }
        return new Book(keys.build());
    }

    private static final class Shipped {
        static final Book BOOK = fromBytes(Packed.resource("book.gz"));
    }
}
