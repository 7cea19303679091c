#include "shared/modes/fishing/sim/match.hpp"

#include <limits>

#include "shared/modes/fishing/sim/angling.hpp"
#include "shared/modes/fishing/sim/profile.hpp"
#include "shared/modes/fishing/view/snapshot_writer.hpp"

namespace leyline::fishing {
namespace {

using std::chrono::milliseconds;

Ticks claimed_ticks(std::uint32_t count) {
    return Ticks{static_cast<Ticks::rep>(std::min<std::uint32_t>(count, std::numeric_limits<Ticks::rep>::max()))};
}

// Days and weeks are compared as text, which takes a year of four digits.
UnixTime within_calendar(milliseconds unix_time) {
    constexpr milliseconds kLatest = std::chrono::sys_days{std::chrono::year{9999} / 1 / 1}.time_since_epoch();
    return UnixTime{std::clamp(unix_time, milliseconds{}, kLatest)};
}

class FishingMatch final : public Match {
public:
    FishingMatch(std::shared_ptr<const pb::Content> content, const v1::MatchSetup& setup,
                 std::optional<Scenario> scenario)
        : content_(std::move(content)),
          outing_{*content_},
          asked_tuning_(setup.options().tuning()),
          testing_(setup.testing()) {
        seed_outing(outing_.state, {setup.seed()});
        outing_.state.practice = scenario.has_value();
        outing_.state.scenario = std::move(scenario);
        tell_time(outing_, {});
        take_up(outing_, {}, {});
    }

    Verdict apply(const v1::Input& input) override {
        if (over_ || input.seat() != 0) return reject(v1::Rejection::NOT_IN_MATCH);
        switch (input.kind_case()) {
            case v1::Input::kCommand: return obey(input.command().payload());
            case v1::Input::kSeatTaken: return seat(input.seat_taken().profile());
            case v1::Input::kSeatDropped:
            case v1::Input::kSeatLeft:
                pack_up(outing_);
                over_ = true;
                return {};
            case v1::Input::kClockUnixMs:
                tell_time(outing_, within_calendar(milliseconds{input.clock_unix_ms()} + outing_.state.clock_shift));
                return {};
            case v1::Input::kRoundTripMs: outing_.state.round_trip = milliseconds{input.round_trip_ms()}; return {};
            default: return reject(v1::Rejection::MALFORMED_MESSAGE, "the input is empty");
        }
    }

    void step() override {
        if (!over_) fishing::step(outing_);
    }

    [[nodiscard]] Pace pace() const override { return {.tick = outing_.state.tick, .over = over_}; }

    [[nodiscard]] v1::RunSummary summary() const override {
        v1::RunSummary summary;
        summary.set_difficulty(outing_.terms().tuning.id());
        summary.set_outcome(over_ ? v1::OUTCOME_FINISHED : v1::OUTCOME_UNFINISHED);
        summary.set_score(outing_.state.earned.value);
        summary.set_practice(outing_.state.practice);
        return summary;
    }

    void write_delta(std::string& out) override { snapshots_.write_delta(outing_, out); }
    void write_keyframe(std::string& out) const override { SnapshotWriter::write_keyframe(outing_, out); }

    [[nodiscard]] std::optional<std::string> save() const override { return std::nullopt; }

    [[nodiscard]] std::uint64_t state_hash() const override {
        return splitmix64(hash_of(outing_.state) + (seated_ ? 1 : 0) + (over_ ? 2 : 0));
    }

    [[nodiscard]] std::vector<v1::ProfileChange> take_changes() override {
        return std::exchange(outing_.outbox.changes, {});
    }

private:
    Verdict seat(const v1::Profile& profile) {
        // A returning player's stored profile may lack changes that are still on their way to the disk.
        if (seated_) {
            pack_up(outing_);
            return {};
        }
        pb::Progress progress;
        if (!progress.ParseFromString(std::string{progress_of(profile, kModeId)})) {
            return reject(v1::Rejection::MALFORMED_MESSAGE, "the profile's fishing progress is damaged");
        }
        const std::string& wanted = asked_tuning_.empty() ? progress.angler().tuning() : asked_tuning_;
        outing_.state.tuning = find_tuning(*content_, wanted).value_or(*find_tuning(*content_, ""));
        take_up(outing_, {profile.coins()}, std::move(progress));
        seated_ = true;
        return {};
    }

    Verdict obey(const std::string& payload) {
        if (!seated_) return reject(v1::Rejection::NOT_IN_MATCH);
        pb::Command command;
        if (!command.ParseFromString(payload)) command.Clear();
        switch (command.kind_case()) {
            case pb::Command::kPress: press(outing_, claimed_ticks(command.press().seen_tick())); return {};
            case pb::Command::kRelease: release(outing_, claimed_ticks(command.release().held_ticks())); return {};
            case pb::Command::kHold: keep_holding(outing_); return {};
            case pb::Command::kBuy: return run_errand(Errand::Buy, command.buy());
            case pb::Command::kUpgrade: return run_errand(Errand::Upgrade, command.upgrade());
            case pb::Command::kEquip: return run_errand(Errand::Equip, command.equip());
            case pb::Command::kChooseTuning: return choose_tuning(command.choose_tuning());
            case pb::Command::kRig: return rig(command.rig());
            default: return reject(v1::Rejection::MALFORMED_MESSAGE, "this is not a fishing command");
        }
    }

    Verdict run_errand(Errand errand, const std::string& item) {
        const State& state = outing_.state;
        if (state.activity != pb::ACTIVITY_IDLE) return refuse(pb::REFUSAL_NOT_IDLE);
        if (state.scenario) return refuse(pb::REFUSAL_TACKLE_IS_LENT);
        const auto verdict = validate(*content_, state.progress, state.coins, errand, item);
        if (const auto* refusal = std::get_if<pb::Refusal>(&verdict)) return refuse(*refusal);
        const bool already_so = errand == Errand::Equip && (item == state.loadout.rod || item == state.loadout.lure);
        if (!already_so) settle_deal(outing_, std::get<Deal>(verdict));
        return {};
    }

    Verdict choose_tuning(const std::string& id) {
        if (outing_.state.activity != pb::ACTIVITY_IDLE) return refuse(pb::REFUSAL_NOT_IDLE);
        const std::optional<TuningIndex> tuning = find_tuning(*content_, id);
        if (!tuning) return refuse(pb::REFUSAL_UNKNOWN_TUNING, explain_bad_tuning(*content_, id));
        if (*tuning != outing_.state.tuning) settle_tuning(outing_, *tuning);
        return {};
    }

    Verdict rig(const pb::Rig& wanted) {
        if (!testing_) return refuse(pb::REFUSAL_TESTING_ONLY, "only a testing server lets a bite be arranged");
        if (!wanted.species().empty() && find_id(content_->species(), wanted.species()) == nullptr) {
            return refuse(pb::REFUSAL_UNKNOWN_SPECIES, "the species are " + list_ids(content_->species()));
        }
        State& state = outing_.state;
        state.practice = true;
        state.rig = wanted;
        if (wanted.clock_unix_ms() != 0) {
            const UnixTime then = within_calendar(milliseconds{wanted.clock_unix_ms()});
            state.clock_shift += then - outing_.now();
            tell_time(outing_, then);
        }
        return {};
    }

    std::shared_ptr<const pb::Content> content_;
    Outing outing_;
    SnapshotWriter snapshots_;
    std::string asked_tuning_;
    bool testing_;
    bool seated_ = false;
    bool over_ = false;
};

}  // namespace

OrRejection<std::unique_ptr<Match>> start_outing(std::shared_ptr<const pb::Content> content,
                                                 const v1::MatchSetup& setup) {
    const v1::MatchOptions& options = setup.options();
    if (!find_tuning(*content, options.tuning())) {
        return refuse(pb::REFUSAL_UNKNOWN_TUNING, explain_bad_tuning(*content, options.tuning()));
    }
    std::optional<Scenario> scenario;
    if (!options.scenario().empty()) {
        if (!setup.testing()) return refuse(pb::REFUSAL_TESTING_ONLY, "a scenario needs a server run with --testing");
        scenario = parse_scenario(*content, options.scenario());
        if (!scenario) return refuse(pb::REFUSAL_UNKNOWN_SCENARIO, explain_bad_scenario(*content, options.scenario()));
    }
    return std::make_unique<FishingMatch>(std::move(content), setup, std::move(scenario));
}

}  // namespace leyline::fishing
