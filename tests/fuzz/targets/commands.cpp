// What a signed-in client can say to each mode. Nothing may throw, since that would end a match for its whole party.
#include <ranges>

#include "shared/match/inputs.hpp"
#include "tests/fuzz/targets/samples.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

constexpr std::size_t kMostCommands = 32;

// A part's first byte: the low five bits are ticks to wait, the next is the seat, and the top two what happens.
void obey_commands(std::string_view bytes) {
    const Input input{bytes};
    const Sample& start = sample(input.choice);
    const std::unique_ptr<Match> match = start.match();
    v1::Profile rich;
    rich.set_essence(1000);
    rich.set_coins(100'000);
    const std::vector<std::string_view> parts = input.parts();
    for (const std::string_view part : parts | std::views::take(kMostCommands)) {
        const Input step{part};
        const Seat seat{static_cast<std::uint32_t>(step.choice >> 5 & 1) % start.setup.players()};
        switch (step.choice >> 6) {
            case 0: match->apply(command_input(seat, std::string{step.rest})); break;
            case 1: std::ignore = start.rules->decide(rich, step.rest); break;
            case 2: match->apply(step.rest.empty() ? seat_dropped_input(seat) : seat_left_input(seat)); break;
            default: match->apply(seat_taken_input(seat, rich));
        }
        for (std::size_t ticks = step.choice & 31; ticks > 0 && !match->pace().over; --ticks) match->step();
    }
    exercise(*start.rules, *match, Ticks{3});

    v1::MatchSetup setup;
    if (setup.mutable_options()->ParseFromString(std::string{parts.front()})) std::ignore = start.rules->start(setup);
}

std::vector<std::string> command_seeds() {
    std::vector<std::string> seeds;
    for (std::size_t choice = 0; choice < samples().size(); ++choice) {
        for (const Sample& played : samples()) {
            if (played.rules != sample(choice).rules) continue;
            std::vector<std::string> parts;
            parts.reserve(played.commands.size());
            for (const std::string& command : played.commands) parts.push_back(make_input(4, {command}));
            seeds.push_back(make_input(choice, parts));
        }
    }
    return seeds;
}

}  // namespace

Target commands_target() { return {"commands", obey_commands, command_seeds}; }

}  // namespace leyline::fuzz
