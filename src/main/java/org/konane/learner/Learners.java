package org.konane.learner;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.KeyHolder;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Ties visitors to the learner rows that progress hangs from. A guest gets a row only with something to save. */
@Service
public class Learners {
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Clock clock;

    Learners(JdbcClient jdbc, TransactionTemplate transactions, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** For reading: empty until the visitor has saved something. */
    public Optional<Long> find(Visitor visitor) {
        return jdbc.sql("SELECT learner_id FROM device WHERE cookie_hash = ?")
                .param(visitor.key())
                .query(Long.class)
                .optional();
    }

    /** For saving: the visitor's learner id, made if need be. Call it outside any transaction. */
    public long enrol(Visitor visitor) {
        return find(visitor).orElseGet(() -> {
            try {
                return requireNonNull(transactions.execute(status -> create(visitor)));
            } catch (DuplicateKeyException otherTabWasFirst) {
                return find(visitor).orElseThrow(() -> otherTabWasFirst);
            }
        });
    }

    private long create(Visitor visitor) {
        KeyHolder key = new GeneratedKeyHolder();
        jdbc.sql("INSERT INTO learner (created_at) VALUES (?)")
                .param(OffsetDateTime.now(clock))
                .update(key, "id");
        long id = requireNonNull(key.getKey()).longValue();
        jdbc.sql("INSERT INTO device (cookie_hash, learner_id) VALUES (?, ?)")
                .params(visitor.key(), id)
                .update();
        return id;
    }
}
