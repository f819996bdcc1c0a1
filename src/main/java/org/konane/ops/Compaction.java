package org.konane.ops;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Keeps H2's file from growing for ever. Each commit adds a chunk, which stays for as long as one page of it is in use.
 * H2 gathers up such pages on its writer thread, and {@code WRITE_DELAY=0} turns that thread off.
 */
@Component
@ConditionalOnExpression("environment['spring.datasource.url'].startsWith('jdbc:h2:file:')")
class Compaction {
    private static final int WANTED_FILL_PERCENT = 60;
    private static final int MOST_BYTES_A_RUN = 1 << 20;

    private final DataSource database;

    Compaction(DataSource database) {
        this.database = database;
    }

    /** SQL can compact only by shutting the database down, so this reaches for the store itself. */
    @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
    void compact() throws SQLException {
        try (Connection connection = database.getConnection()) {
            SessionLocal session =
                    (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
            MVStore store = session.getDatabase().getStore().getMvStore();
            store.compact(WANTED_FILL_PERCENT, MOST_BYTES_A_RUN);
            store.commit();
        }
    }
}
