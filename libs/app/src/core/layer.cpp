#include "app/core/layer.hpp"

#include <utility>

#include "app/menus/navigation.hpp"

namespace slidestop::app {

Layer::~Layer() { cancel_job(); }

void Layer::back(App& app) {
  const bool is_last = app.layers().begin()->get() == this;
  is_last ? ask_to_quit(app) : app.layers().close(*this);
}

void Layer::start_job(Job job) {
  cancel_job();
  // Closing the layer cancels the job, so `this` is still valid when the task runs.
  job_ = services_->begin_job([this, job = std::move(job)](JobContext& context) -> AppTask {
    return [this, task = job(context)](App& app) {
      job_ = 0;
      if (task) task(app);
    };
  });
}

void Layer::cancel_job() {
  if (job_ != 0) services_->cancel_job(std::exchange(job_, 0));
}

}  // namespace slidestop::app
