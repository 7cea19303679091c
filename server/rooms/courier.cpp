#include "server/rooms/courier.hpp"

#include "server/rooms/load_meter.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::server {

Frame encode(const v1::ServerMessage& message) { return wire::to_frame(message); }

void Courier::send(const std::shared_ptr<Viewer>& viewer, std::string_view frame) {
    Bag& bag = bags_[&viewer->home()];
    bag.letters.push_back({viewer, frame.size()});
    bag.frames += frame;
}

void Courier::answer(const std::shared_ptr<Viewer>& viewer, Verdict verdict) {
    bags_[&viewer->home()].letters.push_back(
        {viewer, 0, [verdict = std::move(verdict)](Viewer& to) { to.answer(verdict); }});
}

void Courier::unseat(const std::shared_ptr<Viewer>& viewer, Verdict refusal) {
    bags_[&viewer->home()].letters.push_back(
        {viewer, 0, [refusal = std::move(refusal)](Viewer& to) { to.unseat(refusal); }});
}

void Courier::dispatch() {
    for (auto& [mailbox, bag] : bags_) {
        if (bag.letters.empty()) continue;
        Bag next;
        next.letters.reserve(bag.letters.size());
        mailbox->post([mail = std::exchange(bag, std::move(next)), stopwatch = delivery_time_] {
            const auto began = thread_cpu_time();
            for (const Letter& letter : mail.letters) __builtin_prefetch(letter.viewer.get());
            for (std::string_view frames = mail.frames; const Letter& letter : mail.letters) {
                if (letter.errand) {
                    letter.errand(*letter.viewer);
                } else {
                    letter.viewer->deliver(frames.substr(0, letter.length));
                    frames.remove_prefix(letter.length);
                }
            }
            stopwatch->total += (thread_cpu_time() - began).count();
        });
    }
}

}  // namespace leyline::server
