"""moto's server, with its faults in threads, launch templates and target groups mended."""
from threading import RLock

from moto.autoscaling.models import AutoScalingBackend, InstanceState
from moto.core.responses import BaseResponse
from moto.ec2.models.launch_templates import LaunchTemplate, LaunchTemplateVersion
from moto.ec2.utils import parse_user_data
from moto.server import main

plain = LaunchTemplateVersion.__init__
plain_state = InstanceState.__init__
plain_action = BaseResponse.call_action
turn = RLock()


def mended(self, *args, **kwargs):
    plain(self, *args, **kwargs)
    # Only a first version's user data is parsed, so a later version cannot be launched.
    if isinstance(self.data.get("UserData"), (str, bytes)):
        self.data["UserData"] = parse_user_data(self.data["UserData"])
    # The template's own tags end up among those for what it launches.
    specifications = self.data.get("TagSpecifications", [])
    specifications[:] = [one for one in specifications if one["ResourceType"] != "launch-template"]


def register_once(self, name):
    """A group registers each instance with a target group once. moto does so again at every update."""
    group = self.autoscaling_groups[name]
    known = vars(group).setdefault("registered", set())
    arns = group.target_group_arns
    for targets in self.elbv2_backend.describe_target_groups(None, arns, None) if arns else []:
        new = [state.instance.id for state in group.instance_states if (targets.arn, state.instance.id) not in known]
        self.elbv2_backend.register_targets(targets.arn, [{"Id": one, "Port": targets.port} for one in new])
        known.update((targets.arn, one) for one in new)


def launched(self, *args, **kwargs):
    """An instance keeps the version that it was launched from. moto gives its template's default version."""
    plain_state(self, *args, **kwargs)
    group = self.auto_scaling_group
    template = group.ec2_launch_template
    self.launched_from = template and {
        "LaunchTemplateId": template.id,
        "LaunchTemplateName": template.name,
        "Version": str(template.get_version(group.launch_template_version).number),
    }


def in_turn(self):
    """Each request has a thread, and one that describes what another is changing fails with 500."""
    with turn:
        return plain_action(self)


BaseResponse.call_action = in_turn
InstanceState.__init__ = launched
InstanceState.launch_template = property(lambda self: self.launched_from)
LaunchTemplateVersion.__init__ = mended
# A template is described with the tags that it was made with, whatever has happened to them since.
LaunchTemplate.tags = property(LaunchTemplate.get_tags, lambda self, tags: None)
AutoScalingBackend.update_attached_target_groups = register_once
main()
