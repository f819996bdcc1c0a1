package org.konane.solver.search;

import java.util.Arrays;
import org.konane.rules.Lua;
import org.konane.rules.Position;
import org.konane.rules.Size;
import org.konane.solver.table.Table;

/**
 * A board of any size, as an {@code int} for each row from the top. A move is four bytes: the column and row of its top
 * left end, its hops, and 1 if it runs along a column.
 */
final class LargeBoard implements Board {
    private static final int EVEN_COLUMNS = 0x55555555;

    private final Size size;
    private final int[] rows;
    private final int roomAcross;
    private final int rowsInALong;
    private int side;

    LargeBoard(Size size) {
        this.size = size;
        this.rows = new int[size.height()];
        this.roomAcross = ((1 << size.width()) - 1) >>> 2;
        this.rowsInALong = Long.SIZE / size.width();
    }

    @Override
    public void set(Position position) {
        Arrays.fill(rows, 0);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < size.width(); x++) {
                rows[y] |= (position.hasStone(new Lua(x, rows.length - 1 - y)) ? 1 : 0) << x;
            }
        }
        side = Table.sideOf(position);
    }

    private static long move(int x, int y, int hops, int down) {
        return x | y << 8 | hops << 16 | down << 24;
    }

    @Override
    public void toggle(long move) {
        int x = (int) move & 0xFF;
        int y = (int) move >>> 8 & 0xFF;
        int length = 2 * ((int) move >>> 16 & 0xFF);
        int down = (int) move >>> 24;
        int across = 1 - down;
        rows[y] ^= 1 << x;
        rows[y + length * down] ^= 1 << (x + length * across);
        for (int taken = 1; taken < length; taken += 2) {
            rows[y + taken * down] ^= 1 << (x + taken * across);
        }
        side ^= 1;
    }

    private int moversLua(int y) {
        return EVEN_COLUMNS << ((y ^ side) & 1);
    }

    /** As {@link Grid#hopsAcross}, for one row. */
    private int hopsAcross(int y) {
        return rows[y] >>> 1 & (rows[y] ^ rows[y] >>> 2) & roomAcross;
    }

    private int hopsDown(int y) {
        return y + 2 < rows.length ? rows[y + 1] & (rows[y] ^ rows[y + 2]) : 0;
    }

    @Override
    public boolean canMove() {
        for (int y = 0; y < rows.length; y++) {
            if (((hopsAcross(y) | hopsDown(y)) & moversLua(y)) != 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void addMovesTo(MoveStack moves) {
        for (int y = 0; y < rows.length; y++) {
            for (int rest = hopsAcross(y) & moversLua(y); rest != 0; rest &= rest - 1) {
                addJumps(Integer.numberOfTrailingZeros(rest), y, 0, moves);
            }
            for (int rest = hopsDown(y) & moversLua(y); rest != 0; rest &= rest - 1) {
                addJumps(Integer.numberOfTrailingZeros(rest), y, 1, moves);
            }
        }
    }

    /** Adds the hop marked at this lua, and each longer jump that begins with it. */
    private void addJumps(int x, int y, int down, MoveStack moves) {
        int across = 1 - down;
        boolean forwards = hasStone(x, y);
        int step = forwards ? 2 : -2;
        int hopX = x;
        int hopY = y;
        int hops = 0;
        do {
            moves.push(move(Math.min(x, hopX), Math.min(y, hopY), ++hops, down));
            hopX += step * across;
            hopY += step * down;
        } while (isEmpty(hopX, hopY)
                && isEmpty(hopX + 2 * across, hopY + 2 * down)
                && hasStone(hopX + across, hopY + down));
    }

    private boolean hasStone(int x, int y) {
        return (rows[y] >>> x & 1) != 0;
    }

    private boolean isEmpty(int x, int y) {
        return x >= 0 && x < size.width() && y >= 0 && y < rows.length && !hasStone(x, y);
    }

    @Override
    public int promise() {
        int promise = 0;
        for (int y = 0; y < rows.length; y++) {
            int across = hopsAcross(y);
            int down = hopsDown(y);
            int jumpers = (across | across << 2 | down | (y >= 2 ? hopsDown(y - 2) : 0)) & rows[y];
            promise +=
                    mobility(across, down, jumpers, ~moversLua(y)) - 2 * mobility(across, down, jumpers, moversLua(y));
        }
        return promise;
    }

    private static int mobility(int across, int down, int jumpers, int lua) {
        return Integer.bitCount(across & lua) + Integer.bitCount(down & lua) + 2 * Integer.bitCount(jumpers & lua);
    }

    @Override
    public int keyLength() {
        return (rows.length + rowsInALong - 1) / rowsInALong;
    }

    @Override
    public void writeStones(long[] key) {
        for (int word = 0; word < key.length; word++) {
            long packed = 0;
            for (int y = word * rowsInALong; y < Math.min(rows.length, (word + 1) * rowsInALong); y++) {
                packed = packed << size.width() | rows[y];
            }
            key[word] = packed;
        }
    }

    @Override
    public int side() {
        return side;
    }
}
