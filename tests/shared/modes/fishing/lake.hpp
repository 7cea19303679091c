#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "shared/match/mode.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/model/fight.hpp"
#include "shared/modes/fishing/view/view.hpp"

namespace leyline::fishing {

using namespace std::chrono_literals;

// Midnight, UTC. The light's cycle begins at every midnight, so it is dawn.
inline constexpr UnixTime kNewYear = std::chrono::sys_days{std::chrono::year{2027} / 1 / 1};
inline constexpr UnixTime kByDay = kNewYear + 40s;
inline constexpr UnixTime kByNight = kNewYear + 361s;

// Fixed figures, which retuning leaves alone.
[[nodiscard]] const pb::Content& book();
[[nodiscard]] const Water& book_water();

// The book under these files, and with behaviours, living water and requests of fixed figures.
[[nodiscard]] pb::Content book_with(const std::vector<std::string>& jsons);
[[nodiscard]] pb::Content living_book(const std::string& json = "{}");

// The stock content under this JSON. Throws ContentError.
[[nodiscard]] pb::Content modded(const std::string& json);

[[nodiscard]] Fish fish_named(std::string_view species);
[[nodiscard]] pb::Progress progress_from(const std::string& text_format);
[[nodiscard]] pb::Rig rig_from(const std::string& text_format);

void run_in_order(std::string_view title, std::size_t count, const std::function<void(std::size_t)>& job);

struct LakeSetup {
    std::string water;
    std::string scenario;
    std::string tuning;
    std::int64_t coins = 0;
    std::string progress;  // in Protobuf's text format
    UnixTime time = kByDay;
    std::uint64_t seed = 1;
    bool testing = true;
    pb::Content content = book();
};

[[nodiscard]] OrRejection<std::unique_ptr<Match>> start_match(const LakeSetup& setup);

// A match with a seated player, who is sent a snapshot after every step and every command.
class Lake {
public:
    explicit Lake(const LakeSetup& setup = {});

    // The rejection's name; empty if the input was accepted.
    std::string tell(const v1::Input& input);
    std::string send(const std::string& command);

    void press() { send(press_command(view.tick)); }
    void release(Ticks held = {}) { send(release_command(held)); }
    void tap();

    void run(Ticks time);
    void run_holding(Ticks time);

    // These fail the test if it does not come within ten minutes of game time.
    void run_until(pb::Activity wanted);
    void run_until(const std::function<bool()>& done, bool holding = false);

    // From idle, each of these goes through the ones before it.
    void cast(Ticks charge = Ticks{54});
    void get_bite(const std::string& rig);
    void hook(const std::string& rig);
    pb::Catch land(const std::string& rig);

    // Holds and rests as a good player would, until the fight is over.
    void play_out_fight();
    void close_card();

    [[nodiscard]] pb::Activity activity() const { return view.status.activity(); }
    [[nodiscard]] const pb::Progress& progress() const { return *view.progress; }
    [[nodiscard]] std::size_t count(pb::Event::Kind kind) const;

    // Coins paid, less coins spent, whose reason begins like this.
    [[nodiscard]] std::int64_t paid(std::string_view reason = "") const;

    std::unique_ptr<Match> match;
    View view;
    std::vector<pb::Event> events;
    std::vector<v1::ProfileChange> changes;
    std::string wire;  // every payload so far

private:
    void look();

    pb::Content content_;
};

}  // namespace leyline::fishing
