package org.konane.learner;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Who is signed in on a browser, in place of its guest: one learner, and perhaps a partner who shares the credit. */
@Service
public class SignIns {
    private final JdbcClient jdbc;

    SignIns(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The partner comes second. Empty for a guest. */
    public List<Long> on(Visitor visitor) {
        return jdbc.sql("SELECT learner_id FROM sign_in WHERE cookie_hash = ? ORDER BY is_partner")
                .param(visitor.key())
                .query(Long.class)
                .list();
    }

    /**
     * Signs out whoever was here, and ends the learner's being a partner anywhere else. The browser's guest keeps their
     * progress, for when nobody is signed in.
     */
    @Transactional
    public void signIn(Visitor visitor, long learnerId) {
        signOut(visitor);
        jdbc.sql("DELETE FROM sign_in WHERE learner_id = ? AND is_partner")
                .param(learnerId)
                .update();
        add(visitor, learnerId, false);
    }

    /**
     * Replaces any partner that the host has, here or elsewhere. A partner is signed in nowhere else, so that there is
     * no doubt about which screen is theirs.
     */
    @Transactional
    public void addPartner(Visitor visitor, long learnerId) {
        signOutEverywhere(learnerId);
        on(visitor).stream().findFirst().ifPresent(host -> {
            removePartnersOf(host);
            add(visitor, learnerId, true);
        });
    }

    public void removePartner(Visitor visitor) {
        jdbc.sql("DELETE FROM sign_in WHERE cookie_hash = ? AND is_partner")
                .param(visitor.key())
                .update();
    }

    public void signOut(Visitor visitor) {
        jdbc.sql("DELETE FROM sign_in WHERE cookie_hash = ?")
                .param(visitor.key())
                .update();
    }

    /** On every browser. A partner who is left behind is signed out too. */
    @Transactional
    public void signOutEverywhere(long learnerId) {
        removePartnersOf(learnerId);
        jdbc.sql("DELETE FROM sign_in WHERE learner_id = ?").param(learnerId).update();
    }

    /** Those of these learners who are signed in on some browser. */
    public Set<Long> signedInAmong(Collection<Long> learnerIds) {
        return learnerIds.isEmpty()
                ? Set.of()
                : jdbc.sql("SELECT learner_id FROM sign_in WHERE learner_id IN (:learners)")
                        .param("learners", learnerIds)
                        .query(Long.class)
                        .set();
    }

    /** Partners by their hosts, where both are among these learners. */
    public Map<Long, Long> partnersAmong(Collection<Long> learnerIds) {
        Map<Long, Long> partners = new HashMap<>();
        if (!learnerIds.isEmpty()) {
            jdbc.sql("""
                    SELECT host.learner_id AS host_id, partner.learner_id AS partner_id
                    FROM sign_in host JOIN sign_in partner ON partner.cookie_hash = host.cookie_hash
                    WHERE partner.is_partner AND NOT host.is_partner
                    AND host.learner_id IN (:learners) AND partner.learner_id IN (:learners)
                    """).param("learners", learnerIds).query(row -> {
                partners.put(row.getLong("host_id"), row.getLong("partner_id"));
            });
        }
        return partners;
    }

    private void removePartnersOf(long hostId) {
        jdbc.sql("""
                DELETE FROM sign_in WHERE is_partner
                AND cookie_hash IN (SELECT cookie_hash FROM sign_in WHERE learner_id = ? AND NOT is_partner)
                """).param(hostId).update();
    }

    private void add(Visitor visitor, long learnerId, boolean asPartner) {
        jdbc.sql("INSERT INTO sign_in (cookie_hash, is_partner, learner_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                .params(visitor.key(), asPartner, learnerId)
                .update();
    }
}
