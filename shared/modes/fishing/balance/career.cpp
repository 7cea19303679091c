#include "shared/modes/fishing/balance/career.hpp"

#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/bots/angler_bot.hpp"
#include "shared/modes/fishing/sim/angling.hpp"
#include "shared/modes/fishing/sim/profile.hpp"

namespace leyline::fishing {
namespace {

constexpr Ticks kPauseBetweenCasts = std::chrono::seconds{3};
constexpr Ticks kLongestCareer = std::chrono::hours{24};

// Careers begin at any moment of this year, so that they meet all winds and all times of day.
constexpr std::chrono::sys_days kCareerYear{std::chrono::year{2027} / 1 / 1};

class Career {
public:
    Career(const pb::Content& content, Seed seed) : outing_{content}, hand_(seed, "angler") {
        seed_outing(outing_.state, seed);
        outing_.state.tuning = *find_tuning(content, "");
        tell_time(outing_, kCareerYear + floor<std::chrono::seconds>(std::chrono::days{365} * hand_.unit()));
        take_up(outing_, {}, {});
    }

    // When it had the lantern, and then each rod after the first.
    std::vector<Ticks> play() {
        const pb::Content& content = outing_.content;
        while (!state().lantern && state().tick < kLongestCareer) save_up_for(Errand::Upgrade, content.rods(0).id());
        std::vector<Ticks> times{state().tick};
        for (int rod = 1; rod < content.rods_size(); ++rod) {
            if (content.rods(rod).price() > 0) save_up_for(Errand::Buy, content.rods(rod).id());
            times.push_back(state().tick);
        }
        return times;
    }

private:
    [[nodiscard]] const State& state() const { return outing_.state; }

    void save_up_for(Errand errand, const std::string& item) {
        while (state().tick < kLongestCareer) {
            const auto verdict = validate(outing_.content, state().progress, state().coins, errand, item);
            if (const Deal* deal = std::get_if<Deal>(&verdict)) return settle_deal(outing_, *deal);
            cast_until_idle();
            outing_.outbox = {};
        }
    }

    void wait(Ticks time) {
        for (Ticks waited{}; waited < time; ++waited) step(outing_);
    }

    void tap() {
        release(outing_, {});
        press(outing_, state().tick);
        release(outing_, {});
    }

    void cast_until_idle() {
        const Ticks charge = draw_charge_time(outing_.content, hand_);
        press(outing_, state().tick);
        wait(charge);
        release(outing_, charge);
        while (state().activity != pb::ACTIVITY_IDLE && state().activity != pb::ACTIVITY_CARD) {
            if (state().tick >= kLongestCareer) return;
            if (state().activity == pb::ACTIVITY_BITE) strike_and_fight();
            step(outing_);
        }
        release(outing_, {});
        wait(kPauseBetweenCasts);
        pack_up(outing_);
    }

    void strike_and_fight() {
        wait(floor<Ticks>(state().visit.window * hand_.unit()));
        tap();
        Reflex reflex{Style::Expert, hand_};
        while ((state().activity == pb::ACTIVITY_REEL || state().stage_won) && state().tick < kLongestCareer) {
            if (reflex.holds(glimpse_of(state().fight, state().gear))) {
                keep_holding(outing_);
            } else {
                release(outing_, {});
            }
            step(outing_);
        }
    }

    Outing outing_;
    Random hand_;
};

}  // namespace

std::vector<Milestone> play_careers(const pb::Content& content, std::size_t careers, Seed first_seed,
                                    const RunJobs& run_jobs) {
    pb::Content plain = content;
    plain.clear_quests();
    plain.clear_achievements();
    std::vector<std::vector<Ticks>> times(careers);
    run_jobs("careers", careers,
             [&](std::size_t career) { times[career] = Career{plain, Seed{first_seed.value + career}}.play(); });

    std::vector<Milestone> milestones;
    for (int rod = 0; rod < content.rods_size(); ++rod) {
        std::vector<Ticks> reached;
        reached.reserve(careers);
        for (const std::vector<Ticks>& career : times) reached.push_back(career[rod]);
        milestones.push_back({rod == 0 ? "lantern" : content.rods(rod).id(), median_of(std::move(reached))});
    }
    return milestones;
}

}  // namespace leyline::fishing
