#include "app/core/layer.hpp"

#include <utility>

#include "app/menus/navigation.hpp"

namespace slidestop::app {

Layer::~Layer() { stop_work(); }

void Layer::back(App& app) {
  const bool is_last = app.layers().begin()->get() == this;
  is_last ? ask_to_quit(app) : app.layers().close(*this);
}

void Layer::work(Job job) {
  stop_work();
  // The job is cancelled when the layer ends, so its last deed never finds the layer gone.
  job_ = outside_->begin_job([this, job = std::move(job)](Workshop& workshop) -> Deed {
    return [this, deed = job(workshop)](App& app) {
      job_ = 0;
      if (deed) deed(app);
    };
  });
}

void Layer::stop_work() {
  if (job_ != 0) outside_->cancel_job(std::exchange(job_, 0));
}

}  // namespace slidestop::app
