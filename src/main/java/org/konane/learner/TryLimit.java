package org.konane.learner;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Limits failed tries by key, on this server. Tries come back gradually, so a lock-out is short. */
public final class TryLimit {
    private static final int MOST_KEYS = 100_000;

    private final int most;
    private final Duration period;
    private final TimeMeter meter;
    private final Cache<Object, Bucket> buckets;

    /** Allows {@code most} failures at once, and as many again over each period. */
    public TryLimit(int most, Duration period, Clock clock) {
        this.most = most;
        this.period = period;
        this.buckets = Caffeine.newBuilder()
                .maximumSize(MOST_KEYS)
                .expireAfterAccess(period)
                .build();
        this.meter = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
    }

    public boolean isUsedUp(Object key) {
        Bucket bucket = buckets.getIfPresent(key);
        return bucket != null && bucket.getAvailableTokens() < 1;
    }

    public void countFailure(Object key) {
        buckets.get(key, unused -> newBucket()).tryConsume(1);
    }

    private Bucket newBucket() {
        return Bucket.builder()
                .withCustomTimePrecision(meter)
                .addLimit(limit -> limit.capacity(most).refillGreedy(most, period))
                .build();
    }
}
