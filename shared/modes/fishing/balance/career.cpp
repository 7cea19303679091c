#include "shared/modes/fishing/balance/career.hpp"

#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/bots/bots.hpp"
#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {
namespace {

constexpr Ticks kPauseBetweenCasts = std::chrono::seconds{3};
constexpr Ticks kLongestCareer = std::chrono::hours{24};

// Careers begin at any moment of this year, so that they meet all winds and all times of day.
constexpr std::chrono::sys_days kCareerYear{std::chrono::year{2027} / 1 / 1};

class Career {
public:
    Career(const pb::Content& content, Seed seed) : world_{content}, hand_(seed, "angler") {
        seed_state(world_.state, seed);
        world_.state.tuning = *find_tuning(content, "");
        tell_time(world_, kCareerYear + floor<std::chrono::seconds>(std::chrono::days{365} * hand_.unit()));
        take_up(world_, {}, {});
    }

    // When it had the lantern, and then each rod after the first.
    std::vector<Ticks> play() {
        const pb::Content& content = world_.content;
        while (!state().lantern && state().tick < kLongestCareer)
            save_up_for(ShopAction::Upgrade, content.rods(0).id());
        std::vector<Ticks> times{state().tick};
        for (int rod = 1; rod < content.rods_size(); ++rod) {
            if (content.rods(rod).price() > 0) save_up_for(ShopAction::Buy, content.rods(rod).id());
            times.push_back(state().tick);
        }
        return times;
    }

private:
    [[nodiscard]] const State& state() const { return world_.state; }

    void save_up_for(ShopAction action, const std::string& item) {
        while (state().tick < kLongestCareer) {
            const auto verdict = validate(world_.content, state().progress, state().coins, action, item);
            if (const Deal* deal = std::get_if<Deal>(&verdict)) return settle_deal(world_, *deal);
            cast_until_idle();
            world_.events.clear();
            world_.changes.clear();
        }
    }

    void wait(Ticks time) {
        for (Ticks waited{}; waited < time; ++waited) step_world(world_);
    }

    void tap() {
        release(world_, {});
        press(world_, state().tick);
        release(world_, {});
    }

    void cast_until_idle() {
        const Ticks charge = draw_charge_time(world_.content, hand_);
        press(world_, state().tick);
        wait(charge);
        release(world_, charge);
        while (state().activity != pb::ACTIVITY_IDLE && state().activity != pb::ACTIVITY_CARD) {
            if (state().tick >= kLongestCareer) return;
            if (state().activity == pb::ACTIVITY_BITE) strike_and_fight();
            step_world(world_);
        }
        release(world_, {});
        wait(kPauseBetweenCasts);
        pack_up(world_);
    }

    void strike_and_fight() {
        wait(floor<Ticks>(state().visit.window * hand_.unit()));
        tap();
        Reflex reflex{Style::Expert, hand_};
        while ((state().activity == pb::ACTIVITY_REEL || state().stage_won) && state().tick < kLongestCareer) {
            if (reflex.holds(visible_part(state().fight, world_.terms()))) {
                keep_holding(world_);
            } else {
                release(world_, {});
            }
            step_world(world_);
        }
    }

    World world_;
    Random hand_;
};

}  // namespace

std::vector<Milestone> play_careers(const pb::Content& content, std::size_t careers, Seed first_seed,
                                    const RunJobs& run_jobs) {
    pb::Content plain = content;
    plain.clear_quests();
    plain.clear_achievements();
    plain.clear_requests();
    auto& rods = *plain.mutable_rods();
    rods.erase(std::remove_if(rods.begin() + 1, rods.end(), [](const pb::Rod& rod) { return !rod.sold_at().empty(); }),
               rods.end());
    std::vector<std::vector<Ticks>> times(careers);
    run_jobs("careers", careers,
             [&](std::size_t career) { times[career] = Career{plain, Seed{first_seed.value + career}}.play(); });

    std::vector<Milestone> milestones;
    for (int rod = 0; rod < plain.rods_size(); ++rod) {
        std::vector<Ticks> reached;
        reached.reserve(careers);
        for (const std::vector<Ticks>& career : times) reached.push_back(career[rod]);
        milestones.push_back({rod == 0 ? "lantern" : plain.rods(rod).id(), median_length(reached)});
    }
    return milestones;
}

}  // namespace leyline::fishing
