"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Firewall = exports.FirewallOutboundList = exports.FirewallOutboundOutputReference = exports.FirewallInboundList = exports.FirewallInboundOutputReference = exports.FirewallDevicesList = exports.FirewallDevicesOutputReference = void 0;
exports.firewallDevicesToTerraform = firewallDevicesToTerraform;
exports.firewallDevicesToHclTerraform = firewallDevicesToHclTerraform;
exports.firewallInboundToTerraform = firewallInboundToTerraform;
exports.firewallInboundToHclTerraform = firewallInboundToHclTerraform;
exports.firewallOutboundToTerraform = firewallOutboundToTerraform;
exports.firewallOutboundToHclTerraform = firewallOutboundToHclTerraform;
const cdktf = require("cdktf");
function firewallDevicesToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function firewallDevicesToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class FirewallDevicesOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get entityId() {
        return this.getNumberAttribute('entity_id');
    }
    get id() {
        return this.getNumberAttribute('id');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    get type() {
        return this.getStringAttribute('type');
    }
    get url() {
        return this.getStringAttribute('url');
    }
}
exports.FirewallDevicesOutputReference = FirewallDevicesOutputReference;
class FirewallDevicesList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new FirewallDevicesOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.FirewallDevicesList = FirewallDevicesList;
function firewallInboundToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        action: cdktf.stringToTerraform(struct.action),
        description: cdktf.stringToTerraform(struct.description),
        ipv4: cdktf.listMapper(cdktf.stringToTerraform, false)(struct.ipv4),
        ipv6: cdktf.listMapper(cdktf.stringToTerraform, false)(struct.ipv6),
        label: cdktf.stringToTerraform(struct.label),
        ports: cdktf.stringToTerraform(struct.ports),
        protocol: cdktf.stringToTerraform(struct.protocol),
    };
}
function firewallInboundToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        action: {
            value: cdktf.stringToHclTerraform(struct.action),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        description: {
            value: cdktf.stringToHclTerraform(struct.description),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        ipv4: {
            value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct.ipv4),
            isBlock: false,
            type: "list",
            storageClassType: "stringList",
        },
        ipv6: {
            value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct.ipv6),
            isBlock: false,
            type: "list",
            storageClassType: "stringList",
        },
        label: {
            value: cdktf.stringToHclTerraform(struct.label),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        ports: {
            value: cdktf.stringToHclTerraform(struct.ports),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        protocol: {
            value: cdktf.stringToHclTerraform(struct.protocol),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class FirewallInboundOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._action !== undefined) {
            hasAnyValues = true;
            internalValueResult.action = this._action;
        }
        if (this._description !== undefined) {
            hasAnyValues = true;
            internalValueResult.description = this._description;
        }
        if (this._ipv4 !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipv4 = this._ipv4;
        }
        if (this._ipv6 !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipv6 = this._ipv6;
        }
        if (this._label !== undefined) {
            hasAnyValues = true;
            internalValueResult.label = this._label;
        }
        if (this._ports !== undefined) {
            hasAnyValues = true;
            internalValueResult.ports = this._ports;
        }
        if (this._protocol !== undefined) {
            hasAnyValues = true;
            internalValueResult.protocol = this._protocol;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._action = undefined;
            this._description = undefined;
            this._ipv4 = undefined;
            this._ipv6 = undefined;
            this._label = undefined;
            this._ports = undefined;
            this._protocol = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._action = value.action;
            this._description = value.description;
            this._ipv4 = value.ipv4;
            this._ipv6 = value.ipv6;
            this._label = value.label;
            this._ports = value.ports;
            this._protocol = value.protocol;
        }
    }
    get action() {
        return this.getStringAttribute('action');
    }
    set action(value) {
        this._action = value;
    }
    get actionInput() {
        return this._action;
    }
    get description() {
        return this.getStringAttribute('description');
    }
    set description(value) {
        this._description = value;
    }
    resetDescription() {
        this._description = undefined;
    }
    get descriptionInput() {
        return this._description;
    }
    get ipv4() {
        return this.getListAttribute('ipv4');
    }
    set ipv4(value) {
        this._ipv4 = value;
    }
    resetIpv4() {
        this._ipv4 = undefined;
    }
    get ipv4Input() {
        return this._ipv4;
    }
    get ipv6() {
        return this.getListAttribute('ipv6');
    }
    set ipv6(value) {
        this._ipv6 = value;
    }
    resetIpv6() {
        this._ipv6 = undefined;
    }
    get ipv6Input() {
        return this._ipv6;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    get labelInput() {
        return this._label;
    }
    get ports() {
        return this.getStringAttribute('ports');
    }
    set ports(value) {
        this._ports = value;
    }
    resetPorts() {
        this._ports = undefined;
    }
    get portsInput() {
        return this._ports;
    }
    get protocol() {
        return this.getStringAttribute('protocol');
    }
    set protocol(value) {
        this._protocol = value;
    }
    get protocolInput() {
        return this._protocol;
    }
}
exports.FirewallInboundOutputReference = FirewallInboundOutputReference;
class FirewallInboundList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new FirewallInboundOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.FirewallInboundList = FirewallInboundList;
function firewallOutboundToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        action: cdktf.stringToTerraform(struct.action),
        description: cdktf.stringToTerraform(struct.description),
        ipv4: cdktf.listMapper(cdktf.stringToTerraform, false)(struct.ipv4),
        ipv6: cdktf.listMapper(cdktf.stringToTerraform, false)(struct.ipv6),
        label: cdktf.stringToTerraform(struct.label),
        ports: cdktf.stringToTerraform(struct.ports),
        protocol: cdktf.stringToTerraform(struct.protocol),
    };
}
function firewallOutboundToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        action: {
            value: cdktf.stringToHclTerraform(struct.action),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        description: {
            value: cdktf.stringToHclTerraform(struct.description),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        ipv4: {
            value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct.ipv4),
            isBlock: false,
            type: "list",
            storageClassType: "stringList",
        },
        ipv6: {
            value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct.ipv6),
            isBlock: false,
            type: "list",
            storageClassType: "stringList",
        },
        label: {
            value: cdktf.stringToHclTerraform(struct.label),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        ports: {
            value: cdktf.stringToHclTerraform(struct.ports),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        protocol: {
            value: cdktf.stringToHclTerraform(struct.protocol),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class FirewallOutboundOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._action !== undefined) {
            hasAnyValues = true;
            internalValueResult.action = this._action;
        }
        if (this._description !== undefined) {
            hasAnyValues = true;
            internalValueResult.description = this._description;
        }
        if (this._ipv4 !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipv4 = this._ipv4;
        }
        if (this._ipv6 !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipv6 = this._ipv6;
        }
        if (this._label !== undefined) {
            hasAnyValues = true;
            internalValueResult.label = this._label;
        }
        if (this._ports !== undefined) {
            hasAnyValues = true;
            internalValueResult.ports = this._ports;
        }
        if (this._protocol !== undefined) {
            hasAnyValues = true;
            internalValueResult.protocol = this._protocol;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._action = undefined;
            this._description = undefined;
            this._ipv4 = undefined;
            this._ipv6 = undefined;
            this._label = undefined;
            this._ports = undefined;
            this._protocol = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._action = value.action;
            this._description = value.description;
            this._ipv4 = value.ipv4;
            this._ipv6 = value.ipv6;
            this._label = value.label;
            this._ports = value.ports;
            this._protocol = value.protocol;
        }
    }
    get action() {
        return this.getStringAttribute('action');
    }
    set action(value) {
        this._action = value;
    }
    get actionInput() {
        return this._action;
    }
    get description() {
        return this.getStringAttribute('description');
    }
    set description(value) {
        this._description = value;
    }
    resetDescription() {
        this._description = undefined;
    }
    get descriptionInput() {
        return this._description;
    }
    get ipv4() {
        return this.getListAttribute('ipv4');
    }
    set ipv4(value) {
        this._ipv4 = value;
    }
    resetIpv4() {
        this._ipv4 = undefined;
    }
    get ipv4Input() {
        return this._ipv4;
    }
    get ipv6() {
        return this.getListAttribute('ipv6');
    }
    set ipv6(value) {
        this._ipv6 = value;
    }
    resetIpv6() {
        this._ipv6 = undefined;
    }
    get ipv6Input() {
        return this._ipv6;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    get labelInput() {
        return this._label;
    }
    get ports() {
        return this.getStringAttribute('ports');
    }
    set ports(value) {
        this._ports = value;
    }
    resetPorts() {
        this._ports = undefined;
    }
    get portsInput() {
        return this._ports;
    }
    get protocol() {
        return this.getStringAttribute('protocol');
    }
    set protocol(value) {
        this._protocol = value;
    }
    get protocolInput() {
        return this._protocol;
    }
}
exports.FirewallOutboundOutputReference = FirewallOutboundOutputReference;
class FirewallOutboundList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new FirewallOutboundOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.FirewallOutboundList = FirewallOutboundList;
class Firewall extends cdktf.TerraformResource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_firewall", importId: importFromId, provider });
    }
    constructor(scope, id, config) {
        super(scope, id, {
            terraformResourceType: 'linode_firewall',
            terraformGeneratorMetadata: {
                providerName: 'linode'
            },
            provider: config.provider,
            dependsOn: config.dependsOn,
            count: config.count,
            lifecycle: config.lifecycle,
            provisioners: config.provisioners,
            connection: config.connection,
            forEach: config.forEach
        });
        this._devices = new FirewallDevicesList(this, "devices", false);
        this._inbound = new FirewallInboundList(this, "inbound", false);
        this._outbound = new FirewallOutboundList(this, "outbound", false);
        this._disabled = config.disabled;
        this._inboundPolicy = config.inboundPolicy;
        this._label = config.label;
        this._linodes = config.linodes;
        this._nodebalancers = config.nodebalancers;
        this._outboundPolicy = config.outboundPolicy;
        this._tags = config.tags;
        this._inbound.internalValue = config.inbound;
        this._outbound.internalValue = config.outbound;
    }
    get created() {
        return this.getStringAttribute('created');
    }
    get devices() {
        return this._devices;
    }
    get disabled() {
        return this.getBooleanAttribute('disabled');
    }
    set disabled(value) {
        this._disabled = value;
    }
    resetDisabled() {
        this._disabled = undefined;
    }
    get disabledInput() {
        return this._disabled;
    }
    get id() {
        return this.getStringAttribute('id');
    }
    get inboundPolicy() {
        return this.getStringAttribute('inbound_policy');
    }
    set inboundPolicy(value) {
        this._inboundPolicy = value;
    }
    get inboundPolicyInput() {
        return this._inboundPolicy;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    get labelInput() {
        return this._label;
    }
    get linodes() {
        return cdktf.Token.asNumberList(cdktf.Fn.tolist(this.getNumberListAttribute('linodes')));
    }
    set linodes(value) {
        this._linodes = value;
    }
    resetLinodes() {
        this._linodes = undefined;
    }
    get linodesInput() {
        return this._linodes;
    }
    get nodebalancers() {
        return cdktf.Token.asNumberList(cdktf.Fn.tolist(this.getNumberListAttribute('nodebalancers')));
    }
    set nodebalancers(value) {
        this._nodebalancers = value;
    }
    resetNodebalancers() {
        this._nodebalancers = undefined;
    }
    get nodebalancersInput() {
        return this._nodebalancers;
    }
    get outboundPolicy() {
        return this.getStringAttribute('outbound_policy');
    }
    set outboundPolicy(value) {
        this._outboundPolicy = value;
    }
    get outboundPolicyInput() {
        return this._outboundPolicy;
    }
    get status() {
        return this.getStringAttribute('status');
    }
    get tags() {
        return cdktf.Fn.tolist(this.getListAttribute('tags'));
    }
    set tags(value) {
        this._tags = value;
    }
    resetTags() {
        this._tags = undefined;
    }
    get tagsInput() {
        return this._tags;
    }
    get updated() {
        return this.getStringAttribute('updated');
    }
    get inbound() {
        return this._inbound;
    }
    putInbound(value) {
        this._inbound.internalValue = value;
    }
    resetInbound() {
        this._inbound.internalValue = undefined;
    }
    get inboundInput() {
        return this._inbound.internalValue;
    }
    get outbound() {
        return this._outbound;
    }
    putOutbound(value) {
        this._outbound.internalValue = value;
    }
    resetOutbound() {
        this._outbound.internalValue = undefined;
    }
    get outboundInput() {
        return this._outbound.internalValue;
    }
    synthesizeAttributes() {
        return {
            disabled: cdktf.booleanToTerraform(this._disabled),
            inbound_policy: cdktf.stringToTerraform(this._inboundPolicy),
            label: cdktf.stringToTerraform(this._label),
            linodes: cdktf.listMapper(cdktf.numberToTerraform, false)(this._linodes),
            nodebalancers: cdktf.listMapper(cdktf.numberToTerraform, false)(this._nodebalancers),
            outbound_policy: cdktf.stringToTerraform(this._outboundPolicy),
            tags: cdktf.listMapper(cdktf.stringToTerraform, false)(this._tags),
            inbound: cdktf.listMapper(firewallInboundToTerraform, true)(this._inbound.internalValue),
            outbound: cdktf.listMapper(firewallOutboundToTerraform, true)(this._outbound.internalValue),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            disabled: {
                value: cdktf.booleanToHclTerraform(this._disabled),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            inbound_policy: {
                value: cdktf.stringToHclTerraform(this._inboundPolicy),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            label: {
                value: cdktf.stringToHclTerraform(this._label),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            linodes: {
                value: cdktf.listMapperHcl(cdktf.numberToHclTerraform, false)(this._linodes),
                isBlock: false,
                type: "set",
                storageClassType: "numberList",
            },
            nodebalancers: {
                value: cdktf.listMapperHcl(cdktf.numberToHclTerraform, false)(this._nodebalancers),
                isBlock: false,
                type: "set",
                storageClassType: "numberList",
            },
            outbound_policy: {
                value: cdktf.stringToHclTerraform(this._outboundPolicy),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            tags: {
                value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._tags),
                isBlock: false,
                type: "set",
                storageClassType: "stringList",
            },
            inbound: {
                value: cdktf.listMapperHcl(firewallInboundToHclTerraform, true)(this._inbound.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "FirewallInboundList",
            },
            outbound: {
                value: cdktf.listMapperHcl(firewallOutboundToHclTerraform, true)(this._outbound.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "FirewallOutboundList",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.Firewall = Firewall;
Firewall.tfResourceType = "linode_firewall";
